"""What a game is made of: cards, zones and the stack, and the basic operations on them."""
