"""The reference client: static files that use the public API alone, and the pages that mailed links lead to."""
