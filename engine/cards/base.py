"""The Base set, both editions, by cost. A card's own steps follow it."""

from collections.abc import Mapping

from engine.card import action, victory
from engine.cards.common import (
    add_coins,
    discard_chosen,
    discard_from_hand,
    discard_rest,
    draw_cards,
    gain_card,
    gain_chosen,
    gain_costing_more,
    gain_up_to,
    play_chosen,
    topdeck_chosen,
    topdeck_rest,
    trash_chosen,
    trash_from_hand,
)
from engine.play import ALL, ANY_NUMBER, Amount, Play, exactly, up_to
from engine.stack import Among, step
from engine.state import DECK, DISCARD, HAND, HELD, IN_PLAY, SET_ASIDE, TRASH
from engine.table import matches

FIRST = (1,)
SECOND = (2,)


def one_by_edition(play: Play) -> Amount:
    """Mine, Moneylender and Throne Room are compulsory in the first edition and optional in the second."""
    return exactly(1) if play.edition == 1 else up_to(1)


@action(cost=2)
def cellar(play: Play) -> None:
    """+1 Action. Swap as many cards from your hand as you like: they are discarded, then replaced by draws."""
    play.plus(actions=1)
    discard_from_hand(play, "choose cards to discard; each is replaced by a draw.", ANY_NUMBER, draw_as_many())


@step
def draw_as_many(play: Play) -> None:
    play.plus(cards=len(play.chosen))


@action(cost=2)
def chapel(play: Play) -> None:
    """Thin your deck: at most four cards of your choice go from your hand to the trash."""
    trash_from_hand(play, "choose at most 4 cards to trash.", up_to(4))


@step
def block_attack(play: Play) -> None:
    play.shield()


@action(cost=2, reaction=block_attack())
def moat(play: Play) -> None:
    """+2 Cards. Show it from your hand as someone else plays an Attack, and that Attack passes you by."""
    play.plus(cards=2)


@action(cost=3, editions=FIRST)
def chancellor(play: Play) -> None:
    """+2 coins. If you like, your whole deck slides under your discard pile, so that you shuffle sooner."""
    play.plus(coins=2)
    if play.count(DECK):
        play.ask("option", "you may discard your whole deck.", ["discard_deck"], up_to(1), discard_deck())


@step
def discard_deck(play: Play) -> None:
    if play.chosen:
        play.discard_deck()


@action(cost=3, editions=SECOND)
def harbinger(play: Play) -> None:
    """+1 Card, +1 Action. If you like, one card of your discard pile becomes the top of your deck."""
    play.plus(cards=1, actions=1)
    play.look_through(DISCARD)
    prompt = "you may move a card from your discard pile to the top of your deck."
    play.ask("topdeck", prompt, Among(DISCARD), up_to(1), topdeck_chosen(DISCARD))


@action(cost=3, editions=SECOND)
def merchant(play: Play) -> None:
    """+1 Card, +1 Action. This turn's first Silver pays one coin more."""
    play.plus(cards=1, actions=1)
    play.when_next_played("silver", add_coins(1))


@action(cost=3, editions=SECOND)
def vassal(play: Play) -> None:
    """+2 coins. Your deck's top card is discarded; should it be an Action, you can play it for free."""
    play.plus(coins=2)
    actions = [card for card in play.discard_top() if matches(card, "action")]
    play.ask("play", "you may play the Action that was discarded.", actions, up_to(1), play_chosen(DISCARD))


@action(cost=3)
def village(play: Play) -> None:
    """+1 Card, +2 Actions."""
    play.plus(cards=1, actions=2)


@action(cost=3, editions=FIRST)
def woodcutter(play: Play) -> None:
    """+1 Buy, +2 coins."""
    play.plus(buys=1, coins=2)


@action(cost=3)
def workshop(play: Play) -> None:
    """Take a free card from a supply pile whose cost is 4 or less."""
    gain_up_to(play, 4)


@action(cost=4, attack=True)
def bureaucrat(play: Play) -> None:
    """A new Silver becomes the top of your deck. Every victim shows a Victory card from hand and returns
    it to the top of the deck, or shows the whole hand to prove that there is none."""
    play.gain("silver", to=DECK)
    play.attack(return_victory_card())


@step
def return_victory_card(play: Play) -> None:
    if play.has("victory"):
        prompt = "choose a Victory card to show and put on top of your deck."
        play.ask("topdeck", prompt, Among(HAND, "victory"), exactly(1), reveal_and_topdeck())
    else:
        play.reveal(play.cards(HAND), HAND)


@step
def reveal_and_topdeck(play: Play) -> None:
    play.reveal(play.chosen, HAND)
    play.topdeck(play.chosen, HAND, revealed=True)


@action(cost=4, editions=FIRST)
def feast(play: Play) -> None:
    """Works once: it goes to the trash, and you take a card from a supply pile whose cost is 5 or less."""
    if play.has("feast", IN_PLAY):
        play.trash(["feast"], IN_PLAY)
    gain_up_to(play, 5)


@victory(cost=4)
def gardens(owned: Mapping[str, int]) -> int:
    """Adds a point at the end for each full ten cards that you own."""
    return sum(owned.values()) // 10


@action(cost=4, attack=True)
def militia(play: Play) -> None:
    """+2 coins. Every victim keeps three cards in hand and discards the others."""
    play.plus(coins=2)
    play.attack(discard_down_to(3))


@step
def discard_down_to(play: Play, size: int) -> None:
    if (excess := play.count(HAND) - size) > 0:
        discard_from_hand(play, f"choose {excess} to discard, so that {size} cards stay.", exactly(excess))


@action(cost=4)
def moneylender(play: Play) -> None:
    """Cash in a Copper: it goes from your hand to the trash, for +3 coins. Optional in the second edition."""
    trash_from_hand(play, "trash a Copper for 3 coins.", one_by_edition(play), coins_for_each(3), only="copper")


@step
def coins_for_each(play: Play, coins: int) -> None:
    play.plus(coins=coins * len(play.chosen))


@action(cost=4, editions=SECOND)
def poacher(play: Play) -> None:
    """+1 Card, +1 Action, +1 coin. Each supply pile that has run out then costs you a discard from hand."""
    play.plus(cards=1, actions=1, coins=1)
    discard_from_hand(play, "choose one card to discard for each empty pile.", exactly(play.empty_piles))


@action(cost=4)
def remodel(play: Play) -> None:
    """Trade up: a card in your hand is trashed, and you take one from the supply that is at most 2 dearer."""
    trash_from_hand(play, "choose a card to trash, for one at most 2 dearer.", exactly(1), gain_costing_more(2))


@action(cost=4)
def smithy(play: Play) -> None:
    """+3 Cards."""
    play.plus(cards=3)


@action(cost=4, editions=FIRST, attack=True)
def spy(play: Play) -> None:
    """+1 Card, +1 Action. Your deck's top card is shown, then each victim's. You say which are discarded."""
    play.plus(cards=1, actions=1)
    play.then(inspect_top_card())
    play.attack(inspect_top_card())


@step
def inspect_top_card(play: Play) -> None:
    play.reveal_top(1)
    prompt = "choose the revealed card to discard it, or nothing to leave it on its deck."
    play.ask("discard", prompt, Among(SET_ASIDE), up_to(1), discard_chosen(SET_ASIDE), by_attacker=True)
    play.then(topdeck_rest(SET_ASIDE))


@action(cost=4, editions=FIRST, attack=True)
def thief(play: Play) -> None:
    """Every victim shows two cards off the deck. You pick one Treasure among them for the trash, and the
    rest is discarded. Afterwards you can take any of those Treasures for yourself."""
    play.attack(steal_treasure())
    play.then(take_loot(len(play.trashed)))


@step
def steal_treasure(play: Play) -> None:
    play.reveal_top(2)
    treasures = Among(SET_ASIDE, "treasure")
    prompt = "choose the revealed Treasure to trash."
    play.ask("trash", prompt, treasures, exactly(1), trash_chosen(SET_ASIDE), by_attacker=True)
    play.then(discard_rest(SET_ASIDE))


@step
def take_loot(play: Play, trashed_before: int) -> None:
    loot = list(play.trashed[trashed_before:])
    play.ask("gain", "choose the trashed Treasures to take.", loot, ANY_NUMBER, gain_chosen(DISCARD, TRASH))


@action(cost=4)
def throne_room(play: Play) -> None:
    """One Action from your hand is carried out two times over, for free. Optional in the second edition."""
    actions = Among(HAND, "action")
    play.ask("play", "choose an Action to play twice.", actions, one_by_edition(play), play_twice())


@step
def play_twice(play: Play) -> None:
    for card in play.chosen:
        play.play_action(card, HAND)
        play.then(play_again(card))


@step
def play_again(play: Play, card: str) -> None:
    play.play_action(card, None)


@action(cost=5, editions=SECOND, attack=True)
def bandit(play: Play) -> None:
    """Take a Gold. Every victim shows two cards off the deck, picks one Treasure among them for the trash
    (Copper is safe), and discards what is left."""
    play.gain("gold")
    play.attack(lose_treasure())


@step
def lose_treasure(play: Play) -> None:
    play.reveal_top(2)
    treasures = Among(SET_ASIDE, "treasure", but="copper")
    play.ask("trash", "choose the revealed Treasure to lose.", treasures, exactly(1), trash_chosen(SET_ASIDE))
    play.then(discard_rest(SET_ASIDE))


@action(cost=5)
def council_room(play: Play) -> None:
    """+4 Cards, +1 Buy. Everyone else gets +1 Card."""
    play.plus(cards=4, buys=1)
    play.each_other_seat(draw_cards(1))


@action(cost=5)
def festival(play: Play) -> None:
    """+2 Actions, +1 Buy, +2 coins."""
    play.plus(actions=2, buys=1, coins=2)


@action(cost=5)
def laboratory(play: Play) -> None:
    """+2 Cards, +1 Action."""
    play.plus(cards=2, actions=1)


@action(cost=5)
def library(play: Play) -> None:
    """Fill your hand up to seven from your deck. You can pass over Actions as they come; those are
    discarded when you are done."""
    play.then(fill_hand_to(7))
    play.then(discard_rest(SET_ASIDE))


@step
def fill_hand_to(play: Play, size: int) -> None:
    while play.count(HAND) < size and (card := play.next_card()):
        if matches(card, "action"):
            play.draw_and_hold()
            prompt = "choose the Action to set it aside, or nothing to keep it."
            play.ask("set_aside", prompt, Among(HELD, "action"), up_to(1), set_aside_or_keep())
            play.then(fill_hand_to(size))
            return
        play.plus(cards=1)


@step
def set_aside_or_keep(play: Play) -> None:
    play.finish_draw(set_aside=play.chosen)


@action(cost=5)
def market(play: Play) -> None:
    """+1 Card, +1 Action, +1 Buy, +1 coin."""
    play.plus(cards=1, actions=1, buys=1, coins=1)


@action(cost=5)
def mine(play: Play) -> None:
    """Refine a Treasure: it goes from your hand to the trash, and one that is at most 3 dearer comes from
    the supply straight to your hand. Optional in the second edition."""
    prompt = "choose a Treasure to trash, for one at most 3 dearer."
    trash_from_hand(play, prompt, one_by_edition(play), gain_costing_more(3, "treasure", HAND), only="treasure")


@action(cost=5, editions=SECOND)
def sentry(play: Play) -> None:
    """+1 Card, +1 Action. Privately sort out your deck's next two cards: each is trashed, discarded or
    returned, and you set the order of those returned."""
    play.plus(cards=1, actions=1)
    play.look_at_top(2)
    play.ask("trash", "choose the cards to trash.", Among(HELD), ANY_NUMBER, trash_chosen(HELD))
    play.then(discard_or_return())


@step
def discard_or_return(play: Play) -> None:
    play.ask("discard", "choose the cards to discard.", Among(HELD), ANY_NUMBER, discard_chosen(HELD))
    play.then(return_in_order())


@step
def return_in_order(play: Play) -> None:
    prompt = "order the cards for your deck; the first ends on top."
    play.ask("topdeck", prompt, Among(HELD), ALL, topdeck_chosen(HELD), ordered=True)


@action(cost=5, attack=True)
def witch(play: Play) -> None:
    """+2 Cards. Every victim is given a Curse, as long as the pile has one."""
    play.plus(cards=2)
    play.attack(gain_card("curse"))


@action(cost=6, editions=FIRST)
def adventurer(play: Play) -> None:
    """Dig through your deck, face up, for two Treasures. They join your hand; all else is discarded."""
    treasures: list[str] = []
    while len(treasures) < 2 and (revealed := play.reveal_top(1)):
        treasures += [card for card in revealed if matches(card, "treasure")]
    play.put_in_hand(treasures, SET_ASIDE)
    play.then(discard_rest(SET_ASIDE))


@action(cost=6, editions=SECOND)
def artisan(play: Play) -> None:
    """A card from a supply pile whose cost is 5 or less joins your hand. Then one card of your hand becomes
    the top of your deck."""
    gain_up_to(play, 5, to=HAND)
    play.then(topdeck_from_hand())


@step
def topdeck_from_hand(play: Play) -> None:
    prompt = "choose a card to put on top of your deck."
    play.ask("topdeck", prompt, Among(HAND), exactly(1), topdeck_chosen(HAND))
