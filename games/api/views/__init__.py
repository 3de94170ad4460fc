"""The routes. Each view parses its input, calls a service, and serialises the result."""
