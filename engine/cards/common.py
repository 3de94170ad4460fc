"""Steps and questions that many cards share."""

from engine.names import title
from engine.play import Amount, Play, exactly
from engine.stack import Among, Step, step
from engine.state import DISCARD, HAND, SUPPLY


def trash_from_hand(play: Play, prompt: str, amount: Amount, *then: Step, only: str | None = None) -> None:
    play.ask("trash", prompt, Among(HAND, only), amount, trash_chosen(HAND), *then)


def discard_from_hand(play: Play, prompt: str, amount: Amount, *then: Step) -> None:
    play.ask("discard", prompt, Among(HAND), amount, discard_chosen(HAND), *then)


def gain_up_to(play: Play, cost: int, *, only: str | None = None, to: str = DISCARD) -> None:
    what = f"a {title(only) if only else 'card'} that costs {cost} or less"
    prompt = f"gain {what}, to your hand." if to == HAND else f"gain {what}."
    play.ask("gain", prompt, play.piles(cost, only), exactly(1), gain_chosen(to, SUPPLY))


@step
def trash_chosen(play: Play, origin: str) -> None:
    play.trash(play.chosen, origin)


@step
def discard_chosen(play: Play, origin: str) -> None:
    play.discard(play.chosen, origin)


@step
def topdeck_chosen(play: Play, origin: str) -> None:
    play.topdeck(play.chosen, origin)


@step
def gain_chosen(play: Play, to: str, origin: str) -> None:
    for card in play.chosen:
        play.gain(card, to, origin)


@step
def play_chosen(play: Play, origin: str) -> None:
    for card in play.chosen:
        play.play_action(card, origin)


@step
def gain_costing_more(play: Play, extra: int, only: str | None = None, to: str = DISCARD) -> None:
    for card in play.chosen:
        gain_up_to(play, play.cost(card) + extra, only=only, to=to)


@step
def discard_rest(play: Play, zone: str) -> None:
    play.discard(play.cards(zone), zone)


@step
def topdeck_rest(play: Play, zone: str) -> None:
    play.topdeck(play.cards(zone), zone)


@step
def draw_cards(play: Play, count: int) -> None:
    play.plus(cards=count)


@step
def add_coins(play: Play, count: int) -> None:
    play.plus(coins=count)


@step
def gain_card(play: Play, card: str) -> None:
    play.gain(card)
