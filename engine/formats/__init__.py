"""Games as JSON: saved games, and positions that people write."""
