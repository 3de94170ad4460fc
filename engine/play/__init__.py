"""`Play`, the object with which cards are written, and the loop that runs their steps.

A card's function gets a `Play` and calls methods such as `play.gain("silver")`. There are many, so the class is built
up in four layers, each of which inherits from the one before:

- `queries`: what a card can find out.
- `operations`: what it can do at once, with nothing responding.
- `queueing`: what it can have happen later, such as a question or an attack.
- `play`: gaining, trashing and playing cards, which other cards can respond to.
"""
