"""What workers do: play the bots, score games, act on clocks, and find work that is overdue."""
