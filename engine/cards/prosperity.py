"""The cards of Prosperity, in both editions, ordered by cost. Steps that only one card uses stand next to it."""

from collections.abc import Sequence

from engine.cards.common import (
    coins_for_each,
    discard_down_to,
    discard_from_hand,
    discard_rest,
    gain_card,
    gain_chosen,
    gain_exactly,
    gain_one_of,
    gain_up_to,
    may_discard_two,
    may_trash_one,
    name_a_pile,
    play_chosen,
    play_from_hand,
    put_back,
    reveal_chosen,
    reveal_hand,
    reveal_until,
    topdeck_chosen,
    trash_chosen,
    trash_from_hand,
    trash_to_gain,
)
from engine.core.card import FIRST, POINT_TOKENS, SECOND, Card, action, treasure
from engine.core.stack import step
from engine.core.triggers import BOUGHT, CAN_TRASH_GAIN, GAINED, ONLY_ADDS, PLAYS_ITSELF, TURN_START, trigger
from engine.core.zones import DECK, DISCARD, HAND, HELD, IN_PLAY, SET_ASIDE, SUPPLY
from engine.intents import CASH_IN, KEEP_BEST, LOSE_WORST, PICK_BONUS, PLACE_GAIN, TRADE
from engine.names import title
from engine.play.play import Play
from engine.play.queueing import ANY_NUMBER, among, exactly, up_to


@treasure(cost=3, editions=SECOND, asks=True, coins=1)
def anvil(play: Play) -> None:
    """+1 coin. By discarding a Treasure from your hand, you may gain a card costing up to 4."""
    prompt = "you may discard a Treasure, to gain a card costing up to 4."
    discard_from_hand(play, prompt, up_to(1), gain_if_discarded(), only="treasure", intent=TRADE)


@step
def gain_if_discarded(play: Play) -> None:
    if play.chosen:
        gain_up_to(play, 4)


@treasure(cost=3, editions=FIRST, asks=True, coins=1)
def loan(play: Play) -> None:
    """+1 coin. Your deck is revealed card by card, until a Treasure shows. You may trash that, and all else is
    discarded."""
    found, prompt = reveal_until(play, "treasure"), "trash the revealed Treasure, or choose nothing to discard it."
    play.ask("trash", prompt, found, up_to(1), trash_chosen(SET_ASIDE), discard_rest(SET_ASIDE), intent=LOSE_WORST)


@trigger(GAINED, category=ONLY_ADDS, when=lambda play: play.moment.origin == SUPPLY)
def move_token_to_mat(play: Play) -> None:
    """The pile's token goes to the Trade Route mat."""
    play.put_tokens_on(play.moment.card, -1)


@action(cost=3, editions=FIRST, buys=1, starts_on_piles="victory", on_pile=move_token_to_mat())
def trade_route(play: Play) -> None:
    """+1 Buy. Trash a card from your hand, and get +1 coin for each token on the shared mat. Every Victory pile starts
    with a token, which goes there when a card is first gained from it."""
    trash_from_hand(play, "trash a card.", exactly(1), coins_for_mat())


@step
def coins_for_mat(play: Play) -> None:
    play.plus(coins=play.tokens_off_piles)


@trigger(GAINED, optional=True, category=CAN_TRASH_GAIN, when=lambda play: bool(play.gained_card_zone))
def redirect_gain(play: Play) -> None:
    """Trash the gained card, or put it onto your deck."""
    options = {"trash": "Trash it", "topdeck": "Put it onto your deck"}
    prompt = f"choose what becomes of the gained {title(play.moment.card)}."
    play.offer(prompt, options, exactly(1), trash_or_topdeck_gain(), intent=PLACE_GAIN)


@step
def trash_or_topdeck_gain(play: Play) -> None:
    if "trash" in play.chosen:
        play.trash_gained()
    else:
        play.topdeck_gained()


@action(cost=3, in_hand=redirect_gain())
def watchtower(play: Play) -> None:
    """Draw up to a hand of six. Reaction: reveal it from your hand as you gain a card, to trash that card or to put it
    onto your deck."""
    play.plus(cards=6 - play.count(HAND))


@action(cost=4, coins=1)
def bishop(play: Play) -> None:
    """+1 coin, and a point token. Trash a card from your hand, for another token for each full 2 of its cost. Then each
    other player may trash a card from theirs."""
    play.take_tokens(POINT_TOKENS, 1)
    trash_from_hand(
        play, "trash a card, for a point for each 2 of its cost.", exactly(1), tokens_for_cost(), intent=TRADE
    )
    play.each_other_seat(may_trash_one())


@step
def tokens_for_cost(play: Play) -> None:
    play.take_tokens(POINT_TOKENS, sum(map(play.cost, play.chosen)) // 2)


@trigger(TURN_START, optional=True, category=PLAYS_ITSELF)
def play_at_start(play: Play) -> None:
    """Play this card now, at no Action's cost."""
    play.play_card(play.card, HAND)


@action(cost=4, editions=SECOND, attack=True, coins=2, in_hand=play_at_start())
def clerk(play: Play) -> None:
    """+2 coins. Each other player who holds five or more cards puts one of them onto their deck. Reaction: you may play
    this from your hand as your turn starts."""
    play.attack(topdeck_one_of(5))


@step
def topdeck_one_of(play: Play, at_least: int) -> None:
    """Put a card from the hand onto the deck, if the hand has at least that many."""
    if play.count(HAND) >= at_least:
        prompt = "put a card from your hand onto your deck."
        play.ask("topdeck", prompt, among(HAND), exactly(1), topdeck_chosen(HAND), intent=LOSE_WORST)


@treasure(cost=4, editions=SECOND, asks=True)
def investment(play: Play) -> None:
    """Trash a card from your hand. Then either +1 coin, or trash this card too and reveal your hand, for a point token
    for each different Treasure in it."""
    trash_from_hand(play, "trash a card.", exactly(1), choose_return())


@step
def choose_return(play: Play) -> None:
    """Offer Investment's two options."""
    options = {"coin": "+1 coin", "trash": "Trash this, for a point for each different Treasure in hand"}
    play.offer("choose one.", options, exactly(1), take_return())


@step
def take_return(play: Play) -> None:
    """Carry out the option chosen for Investment."""
    if "coin" in play.chosen:
        play.plus(coins=1)
    elif play.trash_this():
        reveal_hand(play)
        play.take_tokens(POINT_TOKENS, len(set(play.cards(HAND, "treasure"))))


@action(cost=4, coins=2)
def monument(play: Play) -> None:
    """+2 coins, and a point token."""
    play.take_tokens(POINT_TOKENS, 1)


@treasure(cost=4, coins=1)
def quarry(play: Play) -> None:
    """+1 coin. For the rest of this turn every Action costs 2 less, down to 0."""
    play.lower_costs(2, "action")


@trigger(BOUGHT, when=lambda play: play.cost(play.moment.card) <= 4 and not play.is_a(play.moment.card, "victory"))
def gain_copy_of_buy(play: Play) -> None:
    """Gain a copy of the bought card."""
    play.gain(play.moment.card)


@treasure(cost=4, editions=FIRST, coins=1, in_play=gain_copy_of_buy())
def talisman(play: Play) -> None:
    """+1 coin. With this in play, buying a card that costs up to 4 also gains you a copy, unless it is a Victory
    card."""


@trigger(GAINED, optional=True, when=lambda play: play.gained_card_zone not in (None, DECK))
def topdeck_gain(play: Play) -> None:
    """Put a card that you have gained onto your deck."""
    play.topdeck_gained()


@treasure(cost=4, editions=SECOND, asks=True, buys=1)
def tiara(play: Play) -> None:
    """+1 Buy. Any card that you gain this turn may be moved onto your deck. You may choose a Treasure in your hand,
    which is played two times."""
    play.this_turn(topdeck_gain())
    play_from_hand(play, "you may play a Treasure twice.", "treasure", up_to(1), play_chosen(HAND, 2))


@action(cost=4, name="Worker's Village", cards=1, actions=2, buys=1)
def workers_village(play: Play) -> None:
    """+1 Card, +2 Actions, +1 Buy."""


@action(cost=5, editions=SECOND, attack=True, coins=3, makes_treasures=(("curse", 1),))
def charlatan(play: Play) -> None:
    """+3 coins. A Curse is gained by each other player. With this in the kingdom, a Curse is also a Treasure that gives
    +1 coin."""
    play.attack(gain_card("curse"))


@action(cost=5, cards=1, actions=2)
def city(play: Play) -> None:
    """+1 Card, +2 Actions. With an empty supply pile, another +1 Card. With two, also +1 Buy and +1 coin."""
    if play.empty_piles >= 1:
        play.plus(cards=1)
    if play.empty_piles >= 2:
        play.plus(buys=1, coins=1)


@treasure(cost=5, editions=SECOND, buys=1, coins=2)
def collection(play: Play) -> None:
    """+1 Buy, +2 coins. Each Action that you gain later this turn brings a point token."""
    play.this_turn(token_for_action())


@trigger(GAINED, only=("action",), category=ONLY_ADDS)
def token_for_action(play: Play) -> None:
    """A point token for each Action gained."""
    play.take_tokens(POINT_TOKENS, 1)


@treasure(cost=5, editions=FIRST, asks=True, buys=1, coins=3)
def contraband(play: Play) -> None:
    """+1 Buy, +3 coins. The player to your left names a supply pile, from which you cannot buy this turn."""
    name_a_pile(play.left, "name a card that they cannot buy this turn.", forbid_chosen())


@step
def forbid_chosen(play: Play) -> None:
    play.forbid_buying(play.chosen[0])


@action(cost=5, editions=FIRST)
def counting_house(play: Play) -> None:
    """You see your discard pile. As many of its Coppers as you like are revealed, and go to your hand."""
    play.look_through(DISCARD)
    prompt = "take any of the Coppers in your discard pile."
    play.ask("take", prompt, among(DISCARD, "copper"), ANY_NUMBER, take_chosen(), intent=CASH_IN)


@step
def take_chosen(play: Play) -> None:
    play.put_in_hand(play.chosen, DISCARD, revealed=True)


@treasure(cost=5, editions=SECOND, asks=True, coins=1)
def crystal_ball(play: Play) -> None:
    """+1 coin. You see your deck's top card, and may trash or discard it. An Action or Treasure may be played
    instead."""
    if play.look_at_top(1):
        prompt = "choose what becomes of your top card, or nothing to put it back."
        labels = {"trash": "Trash it", "discard": "Discard it", "play": "Play it"}
        play.ask("option", prompt, fates_of_held(), up_to(1), seal_fate(), intent=PICK_BONUS, labels=labels)


@step
def fates_of_held(play: Play) -> list[str]:
    """List Crystal Ball's options, which depend on the hidden card that is being looked at."""
    playable = play.has("action", HELD) or play.has("treasure", HELD)
    return ["trash", "discard", "play"] if playable else ["trash", "discard"]


@step
def seal_fate(play: Play) -> None:
    """Carry out the option chosen for Crystal Ball."""
    held = play.cards(HELD)
    if "trash" in play.chosen:
        play.trash(held, HELD)
    elif "discard" in play.chosen:
        play.discard(held, HELD)
    elif "play" in play.chosen:
        play.play_card(held[0], HELD)
    else:
        play.topdeck(held, HELD)


@action(cost=5, editions=SECOND)
def magnate(play: Play) -> None:
    """Your hand is revealed, and you draw as many cards as it has Treasures."""
    reveal_hand(play)
    play.plus(cards=len(play.cards(HAND, "treasure")))


@trigger(GAINED)
def melt_treasures(play: Play) -> None:
    """Trash your Treasures in play, apart from Durations."""
    play.trash([card for card in play.cards(IN_PLAY, "treasure") if not play.is_a(card, "duration")], IN_PLAY)


@action(cost=5, itself=melt_treasures())
def mint(play: Play) -> None:
    """By revealing a Treasure from your hand, you may gain one like it. Gaining this card trashes all your Treasures in
    play, apart from Durations."""
    prompt, copy = "you may reveal a Treasure, to gain a copy.", gain_chosen(DISCARD, SUPPLY)
    play.ask("reveal", prompt, among(HAND, "treasure"), up_to(1), reveal_chosen(), copy, intent=KEEP_BEST)


@action(cost=5, editions=FIRST, attack=True, coins=2)
def mountebank(play: Play) -> None:
    """+2 coins. Each other player gains a Curse and a Copper, unless they choose to discard a Curse."""
    play.attack(offer_way_out())


@step
def offer_way_out(play: Play) -> None:
    """Let an affected seat discard a Curse, to avoid gaining Mountebank's Curse and Copper."""
    prompt = "discard a Curse, or you gain a Curse and a Copper."
    discard_from_hand(play, prompt, up_to(1), gain_junk_unless_discarded(), only="curse", intent=CASH_IN)


@step
def gain_junk_unless_discarded(play: Play) -> None:
    if not play.chosen:
        play.gain("curse")
        play.gain("copper")


@action(cost=5, attack=True, cards=3)
def rabble(play: Play) -> None:
    """+3 Cards. Each other player reveals three cards from their deck. Actions and Treasures are discarded, and they
    put the rest back in any order."""
    play.attack(keep_only_dead_cards())


@step
def keep_only_dead_cards(play: Play) -> None:
    """Reveal three cards, discard the Actions and Treasures, and put the rest back."""
    play.discard([card for card in sorted(play.reveal_top(3)) if play.is_a(card, "action", "treasure")], SET_ASIDE)
    play.then(put_back(SET_ASIDE))


@treasure(cost=5, editions=FIRST, coins=2, in_play=topdeck_gain())
def royal_seal(play: Play) -> None:
    """+2 coins. With this in play, any card that you gain may be moved onto your deck."""


@action(cost=5, cards=2)
def vault(play: Play) -> None:
    """+2 Cards. Discard as many cards as you like, for +1 coin each. Then each other player may choose to discard two
    cards, and draws one if it was two."""
    discard_from_hand(play, "discard any cards, for +1 coin each.", ANY_NUMBER, coins_for_each(1), intent=CASH_IN)
    play.each_other_seat(offer_two_for_one())


@step
def offer_two_for_one(play: Play) -> None:
    may_discard_two(play, "you may discard 2 cards to draw 1.", cards=1)


@treasure(cost=5, editions=FIRST, asks=True, coins=1)
def venture(play: Play) -> None:
    """+1 coin. Your deck is revealed card by card, until a Treasure shows. The others are discarded, and then that is
    played."""
    found = reveal_until(play, "treasure")
    play.discard([card for card in play.cards(SET_ASIDE) if card not in found], SET_ASIDE)
    for card in found:
        play.play_card(card, SET_ASIDE)


@treasure(cost=5, editions=SECOND, asks=True)
def war_chest(play: Play) -> None:
    """The player to your left names a supply pile. You gain a card costing up to 5, but none that was named for a War
    Chest this turn."""
    name_a_pile(play.left, "name a card that they cannot gain with it.", note_chosen())
    play.then(gain_unnamed())


@step
def note_chosen(play: Play) -> None:
    play.note_as_named(play.chosen[0])


@step
def gain_unnamed(play: Play) -> None:
    """Gain a card costing up to 5 that has not been named for a War Chest in this turn."""
    gain_one_of(play, "gain a card costing up to 5.", [card for card in play.piles(5) if card not in play.named])


@trigger(BOUGHT, category=ONLY_ADDS)
def token_for_buy(play: Play) -> None:
    """A point token for a buy."""
    play.take_tokens(POINT_TOKENS, 1)


@action(cost=6, editions=FIRST, attack=True, buys=1, coins=2, in_play=token_for_buy())
def goons(play: Play) -> None:
    """+1 Buy, +2 coins. Each other player keeps three cards in hand and discards the rest. With this in play, each card
    that you buy brings a point token."""
    play.attack(discard_down_to(3))


def ban_with_copper(in_play: Sequence[Card]) -> str | None:
    if any(card.id == "copper" for card in in_play):
        return "Grand Market cannot be bought with a Copper in play."
    return None


@action(cost=6, cards=1, actions=1, buys=1, coins=2, buy_ban=ban_with_copper)
def grand_market(play: Play) -> None:
    """+1 Card, +1 Action, +1 Buy, +2 coins. It cannot be bought while a Copper is in play."""


@treasure(cost=6, coins=2)
def hoard(play: Play) -> None:
    """+2 coins. Each Victory card that you buy and gain later this turn also gains you a Gold."""
    play.this_turn(gold_for_victory_card())


@trigger(GAINED, only=("victory",), when=lambda play: play.moment.bought)
def gold_for_victory_card(play: Play) -> None:
    """Gain a Gold for each Victory card bought."""
    play.gain("gold")


@treasure(cost=7, played_last=True)
def bank(play: Play) -> None:
    """As many coins as you have Treasures in play, this one included."""
    play.plus(coins=len(play.cards(IN_PLAY, "treasure")))


@action(cost=7)
def expand(play: Play) -> None:
    """Trash a card from your hand, to gain one costing up to 3 more."""
    trash_to_gain(play, 3)


@action(cost=7)
def forge(play: Play) -> None:
    """Trash as many cards from your hand as you like. Then gain a card costing exactly as much as they do together."""
    trash_from_hand(play, "trash any cards, to gain one costing exactly their total.", ANY_NUMBER, gain_for_total())


@step
def gain_for_total(play: Play) -> None:
    gain_exactly(play, sum(map(play.cost, play.chosen)))


@action(cost=7, name="King's Court")
def kings_court(play: Play) -> None:
    """You may choose an Action in your hand. It is played three times."""
    play_from_hand(play, "you may play an Action three times.", "action", up_to(1), play_chosen(HAND, 3))


def two_for_each_action(in_play: Sequence[Card]) -> int:
    return 2 * sum("action" in card.types for card in in_play)


@action(cost=8, cards=1, actions=1, coins=1, buy_phase_discount=two_for_each_action)
def peddler(play: Play) -> None:
    """+1 Card, +1 Action, +1 coin. In the Buy phase, each Action that the active player has in play lowers its cost by
    2."""
