"""Players: their accounts, passwords, ratings and standing orders."""
