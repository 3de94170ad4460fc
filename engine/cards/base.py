"""The cards of the Base set, in both editions, ordered by cost. Steps that only one card uses stand next to it."""

from collections.abc import Mapping

from engine.cards.common import (
    coins_for_each,
    discard_chosen,
    discard_down_to,
    discard_from_hand,
    discard_rest,
    draw_cards,
    gain_card,
    gain_chosen,
    gain_costing_more,
    gain_up_to,
    play_chosen,
    play_from_hand,
    put_back,
    reveal_hand,
    reveal_until,
    steal_treasure,
    topdeck_chosen,
    topdeck_from_hand,
    topdeck_rest,
    trash_chosen,
    trash_from_hand,
    trash_to_gain,
)
from engine.core.card import FIRST, SECOND, action, victory
from engine.core.stack import Amount, step
from engine.core.triggers import ATTACK, ONLY_ADDS, OTHERS, PLAYED, trigger
from engine.core.zones import DECK, DISCARD, HAND, HELD, SET_ASIDE, TRASH
from engine.intents import CASH_IN, HARM_TARGET, KEEP_BEST, LOSE_WORST, PLAY_BEST, SWAP_WEAK, TRADE
from engine.play.play import Play
from engine.play.queueing import ANY_NUMBER, among, exactly, up_to


def one_by_edition(play: Play) -> Amount:
    """Mine, Moneylender and Throne Room are compulsory in the first edition and optional in the second."""
    return exactly(1) if play.edition == 1 else up_to(1)


@action(cost=2, actions=1)
def cellar(play: Play) -> None:
    """+1 Action. Discard as many cards from your hand as you like, and afterwards draw one for each."""
    discard_from_hand(play, "discard any cards, to draw one for each.", ANY_NUMBER, draw_as_many(), intent=SWAP_WEAK)


@step
def draw_as_many(play: Play) -> None:
    play.plus(cards=len(play.chosen))


@action(cost=2)
def chapel(play: Play) -> None:
    """Choose up to four cards in your hand, and trash them."""
    trash_from_hand(play, "trash up to 4 cards.", up_to(4))


@trigger(ATTACK, by=OTHERS, optional=True, harmless=True, when=lambda play: not play.is_unaffected)
def block_attack(play: Play) -> None:
    """The Attack does not affect you."""
    play.make_unaffected()


@action(cost=2, cards=2, in_hand=block_attack())
def moat(play: Play) -> None:
    """+2 Cards. Reaction: reveal it from your hand as another player plays an Attack, and that does not affect you."""


@action(cost=3, editions=FIRST, coins=2)
def chancellor(play: Play) -> None:
    """+2 coins. You may move your whole deck under your discard pile."""
    if play.count(DECK):
        play.offer("you may discard your whole deck.", {"discard_deck": "Discard Deck"}, up_to(1), discard_deck())


@step
def discard_deck(play: Play) -> None:
    if play.chosen:
        play.discard_deck()


@action(cost=3, editions=SECOND, cards=1, actions=1)
def harbinger(play: Play) -> None:
    """+1 Card, +1 Action. You may take any one card out of your discard pile and put it onto your deck."""
    play.look_through(DISCARD)
    prompt = "you may put a card from your discard pile onto your deck."
    play.ask("topdeck", prompt, among(DISCARD), up_to(1), topdeck_chosen(DISCARD), intent=KEEP_BEST)


@action(cost=3, editions=SECOND, cards=1, actions=1)
def merchant(play: Play) -> None:
    """+1 Card, +1 Action. Your first Silver of this turn gives +1 coin."""
    play.this_turn(coin_for_first_silver())


@trigger(PLAYED, only=("silver",), category=ONLY_ADDS, once=True, when=lambda play: play.times_played("silver") == 1)
def coin_for_first_silver(play: Play) -> None:
    """+1 coin for the turn's first Silver."""
    play.plus(coins=1)


@action(cost=3, editions=SECOND, coins=2)
def vassal(play: Play) -> None:
    """+2 coins. Your deck's top card is discarded, and you may play it from there if it is an Action."""
    actions = [card for card in play.discard_top() if play.is_a(card, "action")]
    prompt = "you may play the Action that was discarded."
    play.ask("play", prompt, actions, up_to(1), play_chosen(DISCARD), intent=PLAY_BEST)


@action(cost=3, cards=1, actions=2)
def village(play: Play) -> None:
    """+1 Card, +2 Actions."""


@action(cost=3, editions=FIRST, buys=1, coins=2)
def woodcutter(play: Play) -> None:
    """+1 Buy, +2 coins."""


@action(cost=3)
def workshop(play: Play) -> None:
    """Choose a card costing up to 4 in the supply, and gain it."""
    gain_up_to(play, 4)


@action(cost=4, attack=True)
def bureaucrat(play: Play) -> None:
    """You gain a Silver, which goes onto your deck. Each other player puts a Victory card from their hand onto their
    deck, revealed. Whoever has none reveals their hand."""
    play.gain("silver", to=DECK)
    play.attack(return_victory_card())


@step
def return_victory_card(play: Play) -> None:
    if play.has("victory"):
        prompt = "reveal a Victory card, and put it onto your deck."
        play.ask("topdeck", prompt, among(HAND, "victory"), exactly(1), reveal_and_topdeck(), intent=LOSE_WORST)
    else:
        reveal_hand(play)


@step
def reveal_and_topdeck(play: Play) -> None:
    play.reveal(play.chosen, HAND)
    play.topdeck(play.chosen, HAND, revealed=True)


@action(cost=4, editions=FIRST)
def feast(play: Play) -> None:
    """This card is trashed, and you gain one costing up to 5."""
    play.trash_this()
    gain_up_to(play, 5)


@victory(cost=4)
def gardens(owned: Mapping[str, int]) -> int:
    """Adds a point at the end for each full ten cards that you own."""
    return sum(owned.values()) // 10


@action(cost=4, attack=True, coins=2)
def militia(play: Play) -> None:
    """+2 coins. Each other player keeps three cards in hand and discards the rest."""
    play.attack(discard_down_to(3))


@action(cost=4, first_edition_text="Trash a Copper from your hand if you have one, and then get +3 coins.")
def moneylender(play: Play) -> None:
    """You may get +3 coins by trashing a Copper from your hand."""
    prompt = "trash a Copper for +3 coins."
    trash_from_hand(play, prompt, one_by_edition(play), coins_for_each(3), only="copper", intent=CASH_IN)


@action(cost=4, editions=SECOND, cards=1, actions=1, coins=1)
def poacher(play: Play) -> None:
    """+1 Card, +1 Action, +1 coin. For each supply pile that is empty, discard a card from your hand."""
    discard_from_hand(play, "discard one card for each empty pile.", exactly(play.empty_piles))


@action(cost=4)
def remodel(play: Play) -> None:
    """Trash a card from your hand, to gain one costing up to 2 more."""
    trash_to_gain(play, 2)


@action(cost=4, cards=3)
def smithy(play: Play) -> None:
    """+3 Cards."""


@action(cost=4, editions=FIRST, attack=True, cards=1, actions=1)
def spy(play: Play) -> None:
    """+1 Card, +1 Action. You reveal your deck's top card, and so does each other player. You decide which of those
    are discarded, and the others go back."""
    play.then(inspect_top_card())
    play.attack(inspect_top_card())


@step
def inspect_top_card(play: Play) -> None:
    play.reveal_top(1)
    prompt, discard = "choose the revealed card to discard it, or nothing to put it back.", discard_chosen(SET_ASIDE)
    play.ask("discard", prompt, among(SET_ASIDE), up_to(1), discard, intent=HARM_TARGET, by_player=True)
    play.then(topdeck_rest(SET_ASIDE))


@action(cost=4, editions=FIRST, attack=True)
def thief(play: Play) -> None:
    """Each other player reveals two cards from their deck. You choose a Treasure among them to trash, and the rest
    is discarded. Afterwards you may gain any of the trashed Treasures."""
    play.attack(steal_treasure())
    play.then(take_loot(len(play.trashed)))


@step
def take_loot(play: Play, trashed_before: int) -> None:
    """Let Thief's player gain any of the cards that have gone into the trash since the attack began."""
    stolen, prompt = list(play.trashed[trashed_before:]), "gain any of the trashed Treasures."
    play.ask("gain", prompt, stolen, ANY_NUMBER, gain_chosen(DISCARD, TRASH), intent=KEEP_BEST)


@action(cost=4, first_edition_text="Choose an Action in your hand, if you have one. It is played two times.")
def throne_room(play: Play) -> None:
    """You may choose an Action in your hand. It is played two times."""
    play_from_hand(play, "choose an Action to play twice.", "action", one_by_edition(play), play_chosen(HAND, 2))


@action(cost=5, editions=SECOND, attack=True)
def bandit(play: Play) -> None:
    """You gain a Gold. Each other player reveals two cards from their deck, chooses a Treasure among them to trash
    (never a Copper), and discards what is left."""
    play.gain("gold")
    play.attack(lose_treasure())


@step
def lose_treasure(play: Play) -> None:
    play.reveal_top(2)
    treasures, prompt = among(SET_ASIDE, "treasure", "copper"), "trash one of the revealed Treasures."
    play.ask("trash", prompt, treasures, exactly(1), trash_chosen(SET_ASIDE), intent=LOSE_WORST)
    play.then(discard_rest(SET_ASIDE))


@action(cost=5, cards=4, buys=1)
def council_room(play: Play) -> None:
    """+4 Cards, +1 Buy. Each other player gets +1 Card."""
    play.each_other_seat(draw_cards(1))


@action(cost=5, actions=2, buys=1, coins=2)
def festival(play: Play) -> None:
    """+2 Actions, +1 Buy, +2 coins."""


@action(cost=5, cards=2, actions=1)
def laboratory(play: Play) -> None:
    """+2 Cards, +1 Action."""


@action(cost=5)
def library(play: Play) -> None:
    """Draw one card at a time, up to a hand of seven. You may set aside any Action as it comes. Those are discarded
    when you are done."""
    play.then(fill_hand_to(7))
    play.then(discard_rest(SET_ASIDE))


@step
def fill_hand_to(play: Play, size: int) -> None:
    while play.count(HAND) < size and (card := play.next_card()):
        if play.is_a(card, "action"):
            play.draw_and_hold()
            prompt = "choose the Action to set it aside, or nothing to keep it."
            play.ask("set_aside", prompt, among(HELD, "action"), up_to(1), set_aside_or_keep(), intent=SWAP_WEAK)
            play.then(fill_hand_to(size))
            return
        play.plus(cards=1)


@step
def set_aside_or_keep(play: Play) -> None:
    play.finish_draw(set_aside=play.chosen)


@action(cost=5, cards=1, actions=1, buys=1, coins=1)
def market(play: Play) -> None:
    """+1 Card, +1 Action, +1 Buy, +1 coin."""


@action(cost=5, first_edition_text="Trash a Treasure from your hand, to gain one costing up to 3 more to your hand.")
def mine(play: Play) -> None:
    """You may trash a Treasure from your hand, to gain one costing up to 3 more to your hand."""
    prompt, gain = "trash a Treasure, to gain one costing up to 3 more.", gain_costing_more(3, "treasure", HAND)
    trash_from_hand(play, prompt, one_by_edition(play), gain, only="treasure", intent=TRADE)


@action(cost=5, editions=SECOND, cards=1, actions=1)
def sentry(play: Play) -> None:
    """+1 Card, +1 Action. Look at your deck's next two cards. Each of them you may trash, discard or put back, and
    you choose the order of those that go back."""
    play.look_at_top(2)
    play.ask("trash", "trash any of these cards.", among(HELD), ANY_NUMBER, trash_chosen(HELD), intent=LOSE_WORST)
    play.then(discard_or_return())


@step
def discard_or_return(play: Play) -> None:
    play.ask("discard", "discard any of these cards.", among(HELD), ANY_NUMBER, discard_chosen(HELD), intent=SWAP_WEAK)
    play.then(put_back(HELD))


@action(cost=5, attack=True, cards=2)
def witch(play: Play) -> None:
    """+2 Cards. A Curse is gained by each other player."""
    play.attack(gain_card("curse"))


@action(cost=6, editions=FIRST)
def adventurer(play: Play) -> None:
    """Your deck is revealed card by card, until two Treasures show. They go to your hand, and the rest is discarded."""
    play.put_in_hand(reveal_until(play, "treasure", 2), SET_ASIDE)
    play.then(discard_rest(SET_ASIDE))


@action(cost=6, editions=SECOND)
def artisan(play: Play) -> None:
    """A card costing up to 5 is gained to your hand. Then any one card goes from your hand onto your deck."""
    gain_up_to(play, 5, to=HAND)
    play.then(topdeck_from_hand())
