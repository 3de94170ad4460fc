"""The REST API: parse, call a service, serialise."""
