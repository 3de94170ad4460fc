"""The engine's exceptions: a move that the rules refuse, and input that does not describe a game."""

from typing import ClassVar


class IllegalMove(ValueError):
    """The rules refuse a move, and the game is unchanged.

    Each reason has a subclass. Its `code` is for programs and never changes, while the message is for people.
    """

    code: ClassVar[str]


class GameOver(IllegalMove):
    code = "game_over"


class NotPlaying(IllegalMove):
    code = "not_playing"


class WrongMoveType(IllegalMove):
    code = "wrong_move_type"


class NotInHand(IllegalMove):
    code = "not_in_hand"


class NotPlayable(IllegalMove):
    code = "not_playable"


class WrongPhase(IllegalMove):
    code = "wrong_phase"


class NoActionsLeft(IllegalMove):
    code = "no_actions_left"


class NotInSupply(IllegalMove):
    code = "not_in_supply"


class PileEmpty(IllegalMove):
    code = "pile_empty"


class CannotBuy(IllegalMove):
    code = "cannot_buy"


class NotEnoughCoins(IllegalMove):
    code = "not_enough_coins"


class BadChoice(IllegalMove):
    code = "bad_choice"


class InvalidInput(ValueError):
    """A set-up, position, saved game, record or strategy is wrong.

    `field` is the dotted path to the wrong value, such as "position.seats.0.hand". `code` is for programs, and `detail`
    is a sentence for people.
    """

    def __init__(self, field: str, code: str, detail: str) -> None:
        super().__init__(field, code, detail)
        self.field = field
        self.code = code
        self.detail = detail

    def __str__(self) -> str:
        return f"{self.field}: {self.detail}" if self.field else self.detail
