"""The vocabulary in which cards are written. `Play` has all of it, and each module here adds one part."""
