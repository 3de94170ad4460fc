"""Questions and steps that many cards share.

The plain functions take a `Play` and act at once. Where they have a `*then`, those steps run after the answer has been
carried out, and still find it in `play.chosen`.
"""

from engine.core.stack import Amount, Step, step
from engine.core.triggers import ONLY_ADDS, ONLY_DRAWS, TURN_START, trigger
from engine.core.zones import DISCARD, HAND, SET_ASIDE, SUPPLY
from engine.intents import GAIN_BEST, HARM_TARGET, KEEP_BEST, LOSE_WORST, PLAY_BEST, SAVE_FOR_LATER, TRADE
from engine.names import bonus_text, plural, title
from engine.play.play import Play
from engine.play.queueing import ALL, among, exactly, up_to

# Questions, and other things that a card's function can call


def trash_from_hand(
    play: Play, prompt: str, amount: Amount, *then: Step, only: str | None = None, intent: str = LOSE_WORST
) -> None:
    play.ask("trash", prompt, among(HAND, only), amount, trash_chosen(HAND), *then, intent=intent)


def discard_from_hand(
    play: Play, prompt: str, amount: Amount, *then: Step, only: str | None = None, intent: str = LOSE_WORST
) -> None:
    play.ask("discard", prompt, among(HAND, only), amount, discard_chosen(HAND), *then, intent=intent)


def discard_exactly(play: Play, count: int, *then: Step) -> None:
    discard_from_hand(play, f"discard {plural(count, 'card')}.", exactly(count), *then)


def trash_to_gain(play: Play, more: int) -> None:
    """Trash a card from the hand, and gain one costing up to `more` coins more."""
    prompt = f"trash a card, to gain one costing up to {more} more."
    trash_from_hand(play, prompt, exactly(1), gain_costing_more(more), intent=TRADE)


def gain_one_of(play: Play, prompt: str, piles: list[str], *then: Step, to: str = DISCARD) -> None:
    play.ask("gain", prompt, piles, exactly(1), gain_chosen(to, SUPPLY), *then, intent=GAIN_BEST)


def gain_up_to(play: Play, cost: int, *then: Step, only: str | None = None, to: str = DISCARD) -> None:
    what = f"a {title(only) if only else 'card'} costing up to {cost}"
    gain_one_of(play, f"gain {what}{', to your hand' if to == HAND else ''}.", play.piles(cost, only), *then, to=to)


def gain_exactly(play: Play, cost: int) -> None:
    gain_one_of(play, f"gain a card costing exactly {cost}.", play.piles_costing(cost))


def play_from_hand(play: Play, prompt: str, only: str, amount: Amount, action: Step) -> None:
    play.ask("play", prompt, among(HAND, only), amount, action, intent=PLAY_BEST)


def name_a_pile(play: Play, prompt: str, action: Step) -> None:
    play.ask("name", prompt, play.supply, exactly(1), action, intent=HARM_TARGET)


def reveal_until(play: Play, wanted: str, count: int = 1) -> list[str]:
    """Reveal cards from the deck into SET_ASIDE until `count` of the wanted type have shown. Returns those."""
    found: list[str] = []
    while len(found) < count and (revealed := play.reveal_top(1)):
        found += [card for card in revealed if play.is_a(card, wanted)]
    return found


def reveal_hand(play: Play) -> None:
    play.reveal(play.cards(HAND), HAND)


def plus_next_turn(play: Play, *, cards: int = 0, actions: int = 0, buys: int = 0, coins: int = 0) -> None:
    """Give a bonus at the start of the seat's next turn."""
    play.until_next_turn(later_draw(cards, actions, buys, coins) if cards else later_bonus(0, actions, buys, coins))


# Steps that carry out an answer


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
def reveal_chosen(play: Play) -> None:
    play.reveal(play.chosen, HAND)


@step
def set_aside_chosen(play: Play, to: str) -> None:
    play.set_aside(play.chosen, HAND, to)


@step
def pick_chosen(play: Play) -> None:
    """Keep the chosen cards in mind, in secret, for a later step. They stay in the hand."""
    play.pick(play.chosen)


@step
def gain_chosen(play: Play, to: str, origin: str) -> None:
    for card in play.chosen:
        play.gain(card, to, origin)


@step
def play_chosen(play: Play, origin: str, times: int = 1) -> None:
    for card in play.chosen:
        play.play_card(card, origin, times)


@step
def gain_costing_more(play: Play, extra: int, only: str | None = None, to: str = DISCARD) -> None:
    """Gain a card costing up to `extra` more than the chosen one."""
    for card in play.chosen:
        gain_up_to(play, play.cost(card) + extra, only=only, to=to)


@step
def coins_for_each(play: Play, coins: int) -> None:
    play.plus(coins=coins * len(play.chosen))


# Other steps


@step
def discard_rest(play: Play, zone: str) -> None:
    """Discard whatever is still in the zone."""
    play.discard(play.cards(zone), zone)


@step
def topdeck_rest(play: Play, zone: str) -> None:
    play.topdeck(play.cards(zone), zone)


@step
def put_back(play: Play, zone: str) -> None:
    """Put all cards of the zone onto the deck, in the order that the seat chooses."""
    prompt = "put these cards back on your deck. The first ends on top."
    play.ask("topdeck", prompt, among(zone), ALL, topdeck_chosen(zone), intent=KEEP_BEST, ordered=True)


@step
def topdeck_from_hand(play: Play) -> None:
    prompt = "put a card from your hand onto your deck."
    play.ask("topdeck", prompt, among(HAND), exactly(1), topdeck_chosen(HAND), intent=SAVE_FOR_LATER)


@step
def may_trash_one(play: Play) -> None:
    trash_from_hand(play, "you may trash a card.", up_to(1))


@step
def draw_cards(play: Play, count: int) -> None:
    play.plus(cards=count)


@step
def add_coins(play: Play, count: int) -> None:
    play.plus(coins=count)


@step
def gain_card(play: Play, card: str, to: str = DISCARD) -> None:
    play.gain(card, to)


@step
def discard_down_to(play: Play, size: int) -> None:
    if (excess := play.count(HAND) - size) > 0:
        discard_from_hand(play, f"discard {plural(excess, 'card')}, to have {size} in hand.", exactly(excess))


@step
def steal_treasure(play: Play) -> None:
    """The attack of Thief and Pirate Ship: reveal two cards, of which the attacker has a Treasure trashed."""
    play.reveal_top(2)
    treasures, prompt = among(SET_ASIDE, "treasure"), "choose which of the revealed Treasures is trashed."
    play.ask("trash", prompt, treasures, exactly(1), trash_chosen(SET_ASIDE), intent=HARM_TARGET, by_player=True)
    play.then(discard_rest(SET_ASIDE))


def _bonus_sentence(*amounts: int) -> str:
    return f"{bonus_text(*amounts)}."


# The two triggers behind `plus_next_turn`. They do the same, and differ only in their category.
@trigger(TURN_START, category=ONLY_ADDS, text=_bonus_sentence)
def later_bonus(play: Play, cards: int, actions: int, buys: int, coins: int) -> None:
    play.plus(cards=cards, actions=actions, buys=buys, coins=coins)


@trigger(TURN_START, category=ONLY_DRAWS, text=_bonus_sentence)
def later_draw(play: Play, cards: int, actions: int, buys: int, coins: int) -> None:
    play.plus(cards=cards, actions=actions, buys=buys, coins=coins)


def may_discard_two(play: Play, prompt: str, *, cards: int = 0, coins: int = 0) -> None:
    """Offer to discard two cards for a reward. A seat with only one card may accept too, but gets no reward."""
    if play.count(HAND):
        play.offer(prompt, {"discard": "Discard 2 cards"}, up_to(1), discard_two_if_chosen(cards, coins))


@step
def discard_two_if_chosen(play: Play, cards: int, coins: int) -> None:
    if play.chosen:
        discard_exactly(play, 2, reward_two_discards(cards, coins))


@step
def reward_two_discards(play: Play, cards: int, coins: int) -> None:
    if len(play.chosen) == 2:
        play.plus(cards=cards, coins=coins)
