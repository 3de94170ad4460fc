"""How the bot of a strategy file makes the choices that the file leaves open.

`normal` plays for the deck of Treasures that it buys itself. These tactics play for whatever the file's rules buy: they
judge a hand by what the rules would get for it, and a card by whether the rules want it.

- `hand` estimates what a hand will make, and `deck` what a card is worth to the deck. `trials` tries moves out by both.
- `playing` chooses the next Action, `repeating` the one for a Throne Room, and `treasures` the next Treasure.
- `answers` answers a card's question, with `options` for a choice of bonuses and `discarding` for discards.
"""
