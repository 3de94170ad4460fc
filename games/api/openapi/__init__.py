"""What the OpenAPI document says beyond what drf-spectacular finds by itself."""
