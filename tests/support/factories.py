import factory
from factory.django import DjangoModelFactory, Password

from games.models import Game, Player
from games.services.lobby.creation import create_game
from games.services.lobby.setups import Setup, WantedSeat
from tests.support.api import PASSWORD


class PlayerFactory(DjangoModelFactory):
    class Meta:
        model = Player

    username = factory.Sequence(lambda number: f"player{number}")
    password = Password(PASSWORD)


class GameFactory(factory.Factory):
    """A running game, made by the service. A seat of None is the creator's."""

    class Meta:
        model = Game

    creator = factory.SubFactory(PlayerFactory)
    seats = factory.List([None, "normal"])
    seat_order = "given"
    preset = "first_game"

    @classmethod
    def _create(cls, model_class, creator, seats, **setup):
        return create_game(
            creator, Setup([WantedSeat("bot", bot) if bot else WantedSeat("me") for bot in seats], **setup)
        )
