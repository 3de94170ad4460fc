"""What all services use: access checks, errors, limits, and the ways to reach Redis and the workers."""
