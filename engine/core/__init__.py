"""The data that a game consists of, and the basic operations on it. Nothing here knows any particular card.

A game can wait for days in the middle of a card, and go on in another process. So whatever a card has yet to do is
kept as plain data, never in Python's call stack. These are the engine's words for that data:

- A *zone* is a place where cards lie, such as a hand or the trash (`zones`).
- A *play* is one playing of one card. Its *play id* tells that copy from equal cards in play (`table`).
- A *step* is a function call written down as data: a name and its arguments (`stack`).
- A *frame* is some steps that are yet to run, with the play that caused them and the seat that they act on. It may hold
  a question that must be answered first. Frames lie on the game's *stack*, and the top one runs next (`stack`).
- A *moment* is something that has just happened and that cards can respond to, such as a gain (`state.Moment`).
- A *trigger* is a step together with the kind of moment that sets it off (`triggers`).
- An *effect* is a trigger that a card has left waiting, such as a Duration's bonus for next turn (`state.Effect`).
- A *listener* is a trigger that works while its card is in a certain place, such as Moat's in a hand (`setup`).
- A *window* is the time after a moment in which each seat's effects and listeners respond (`engine.flow.windows`).

Take Militia against a Moat. Playing it makes an "attack" moment, whose window finds the Moat's listener and puts a
frame with a question on the stack. Under that waits the frame that gives Militia's coins. It then adds a frame with the
step `discard_down_to(3)` for each other seat that is still affected.
"""
