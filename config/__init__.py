"""Settings, entry points and the `dominion` command. Importing this package does not load Django."""
