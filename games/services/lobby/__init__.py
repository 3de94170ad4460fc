"""Before the cards are dealt: making a game, filling its seats, and rematches."""
