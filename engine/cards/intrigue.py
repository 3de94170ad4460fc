"""The cards of Intrigue, in both editions, ordered by cost. Steps that only one card uses stand next to it."""

from collections.abc import Mapping

from engine.cards.common import (
    coins_for_each,
    discard_exactly,
    discard_from_hand,
    discard_rest,
    gain_card,
    gain_chosen,
    gain_exactly,
    gain_up_to,
    may_discard_two,
    may_trash_one,
    pick_chosen,
    put_back,
    reveal_chosen,
    reveal_hand,
    topdeck_chosen,
    topdeck_from_hand,
    topdeck_rest,
    trash_chosen,
    trash_from_hand,
)
from engine.core.card import FIRST, SECOND, action, treasure, victory
from engine.core.stack import step
from engine.core.triggers import ATTACK, ONLY_ADDS, OTHERS, PLAYED, trigger
from engine.core.zones import DECK, DISCARD, HAND, SET_ASIDE, SUPPLY, TRASH
from engine.intents import CASH_IN, GAIN_BEST, GUESS, HARM_TARGET, LOSE_WORST, SAVE_FOR_LATER, TRADE
from engine.names import plural, title
from engine.play.play import Play
from engine.play.queueing import ANY_NUMBER, among, exactly, up_to


@action(cost=2, cards=3)
def courtyard(play: Play) -> None:
    """+3 Cards. Then any one card goes from your hand onto your deck."""
    play.then(topdeck_from_hand())


@action(cost=2, editions=SECOND, actions=1)
def lurker(play: Play) -> None:
    """+1 Action. Either trash the top card of an Action pile, or gain an Action that is in the trash."""
    options = {"trash": "Trash an Action from the supply", "gain": "Gain an Action from the trash"}
    play.offer("choose one.", options, exactly(1), lurk())


@step
def lurk(play: Play) -> None:
    """Carry out the option chosen for Lurker."""
    if "trash" in play.chosen:
        piles, prompt = play.piles(only="action"), "trash an Action from the supply."
        play.ask("trash", prompt, piles, exactly(1), trash_chosen(SUPPLY), intent=HARM_TARGET)
    else:
        actions, prompt = [card for card in play.trashed if play.is_a(card, "action")], "gain an Action from the trash."
        play.ask("gain", prompt, actions, exactly(1), gain_chosen(DISCARD, TRASH), intent=GAIN_BEST)


@action(cost=2)
def pawn(play: Play) -> None:
    """Take two different ones of these: +1 Card, +1 Action, +1 Buy, +1 coin."""
    options = {"card": "+1 Card", "action": "+1 Action", "buy": "+1 Buy", "coin": "+1 coin"}
    play.offer("choose two.", options, exactly(2), take_one_of_each())


@step
def take_one_of_each(play: Play) -> None:
    """Give the bonuses chosen for Pawn."""
    times = play.chosen.count
    play.plus(cards=times("card"), actions=times("action"), buys=times("buy"), coins=times("coin"))


# Secret Chamber is not offered twice in a row: the seat must have used another Reaction in between.
@trigger(ATTACK, by=OTHERS, optional=True, when=lambda play: play.moment.used[-1:] != (play.card,))
def draw_and_put_back(play: Play) -> None:
    """+2 Cards, then put two cards from your hand onto your deck."""
    play.plus(cards=2)
    prompt = "put 2 cards from your hand onto your deck. The first ends on top."
    play.ask("topdeck", prompt, among(HAND), exactly(2), topdeck_chosen(HAND), intent=LOSE_WORST, ordered=True)


@action(cost=2, editions=FIRST, in_hand=draw_and_put_back())
def secret_chamber(play: Play) -> None:
    """Discard as many cards as you like, for +1 coin each. Reaction: reveal it from your hand as another player plays
    an Attack, to draw two cards and then put two from your hand onto your deck."""
    discard_from_hand(play, "discard any cards, for +1 coin each.", ANY_NUMBER, coins_for_each(1), intent=CASH_IN)


@action(cost=3, editions=FIRST, points=1, cards=1, actions=1)
def great_hall(play: Play) -> None:
    """+1 Card, +1 Action. Adds 1 point at the end."""


@action(cost=3, cards=2)
def masquerade(play: Play) -> None:
    """+2 Cards. All players who hold cards choose one in secret, and then each passes it on to the next of them.
    Afterwards you may trash a card from your hand."""
    if len(holders := [seat for seat in play.everyone if seat.count(HAND)]) > 1:
        for seat in holders:
            seat.then(choose_card_to_pass())
        play.then(pass_cards())
    play.then(may_trash_one())


@step
def choose_card_to_pass(play: Play) -> None:
    prompt = "choose a card to pass to the next player."
    play.ask("pass", prompt, among(HAND), exactly(1), pick_chosen(), intent=LOSE_WORST)


@step
def pass_cards(play: Play) -> None:
    """Each seat that has picked a card passes it to the next seat that has picked one."""
    passes = [(seat, card) for seat in play.everyone for card in seat.take_picked()]
    for index, (giver, card) in enumerate(passes):
        receiver, _ = passes[(index + 1) % len(passes)]
        if receiver is not giver:
            giver.pass_to(receiver, card)


@action(cost=3, actions=2)
def shanty_town(play: Play) -> None:
    """+2 Actions. Your hand is revealed, and if it holds no Action, +2 Cards."""
    reveal_hand(play)
    if not play.has("action"):
        play.plus(cards=2)


@action(cost=3)
def steward(play: Play) -> None:
    """Either +2 Cards, or +2 coins, or trash two cards from your hand."""
    options = {"cards": "+2 Cards", "coins": "+2 coins", "trash": "Trash 2 cards"}
    play.offer("choose one.", options, exactly(1), serve())


@step
def serve(play: Play) -> None:
    """Carry out the option chosen for Steward."""
    if "cards" in play.chosen:
        play.plus(cards=2)
    elif "coins" in play.chosen:
        play.plus(coins=2)
    else:
        trash_from_hand(play, "trash 2 cards.", exactly(2))


@action(cost=3, attack=True, coins=2)
def swindler(play: Play) -> None:
    """+2 coins. Each other player's top card is trashed from their deck. You choose a card of equal cost, which they
    gain."""
    play.attack(swap_top_card())


@step
def swap_top_card(play: Play) -> None:
    for card in play.trash_top():
        prompt, piles = f"choose what they gain for their {title(card)}.", play.piles_costing(play.cost(card))
        play.ask("gain", prompt, piles, exactly(1), gain_chosen(DISCARD, SUPPLY), intent=HARM_TARGET, by_player=True)


@action(cost=3, cards=1, actions=1)
def wishing_well(play: Play) -> None:
    """+1 Card, +1 Action. Guess your deck's top card by naming it. It is revealed, and goes to your hand if you were
    right."""
    if play.count(DECK) or play.count(DISCARD):
        names = list({*play.supply, *play.owned})
        play.ask("name", "name the card on top of your deck.", names, exactly(1), grant_wish(), intent=GUESS)


@step
def grant_wish(play: Play) -> None:
    """Reveal the top card, and put it into the hand if it is the one that was named."""
    play.put_in_hand([card for card in play.reveal_top(1) if card in play.chosen], SET_ASIDE)
    play.then(topdeck_rest(SET_ASIDE))


@action(cost=4, buys=1)
def baron(play: Play) -> None:
    """+1 Buy. Either discard an Estate and get +4 coins, or gain an Estate."""
    prompt = "discard an Estate for +4 coins, or nothing to gain an Estate."
    discard_from_hand(play, prompt, up_to(1), collect_rent(), only="estate", intent=CASH_IN)


@step
def collect_rent(play: Play) -> None:
    """Give Baron's coins if an Estate was discarded, and otherwise gain one."""
    if play.chosen:
        play.plus(coins=4)
    else:
        play.gain("estate")


@action(cost=4, buys=1, coins=1)
def bridge(play: Play) -> None:
    """+1 Buy, +1 coin. For the rest of this turn every card costs 1 less, down to 0."""
    play.lower_costs(1)


@action(cost=4, coins=2)
def conspirator(play: Play) -> None:
    """+2 coins. If this is at least your third play of an Action this turn, also +1 Card and +1 Action."""
    if play.times_played("action") >= 3:
        play.plus(cards=1, actions=1)


@action(cost=4, editions=FIRST)
def coppersmith(play: Play) -> None:
    """Each Copper that you play later this turn gives +1 coin more."""
    play.this_turn(coin_for_copper())


@trigger(PLAYED, only=("copper",), category=ONLY_ADDS)
def coin_for_copper(play: Play) -> None:
    """+1 coin for each Copper played."""
    play.plus(coins=1)


@trigger(ATTACK, by=OTHERS, optional=True, when=lambda play: play.count(HAND) >= 5)
def draw_and_discard(play: Play) -> None:
    """+2 Cards, then discard three."""
    play.plus(cards=2)
    discard_exactly(play, 3)


@action(cost=4, editions=SECOND, cards=2, in_hand=draw_and_discard())
def diplomat(play: Play) -> None:
    """+2 Cards. If your hand then has at most five, +2 Actions. Reaction: reveal it from a hand of at least five as
    another player plays an Attack, to draw two cards and then discard three."""
    if play.count(HAND) <= 5:
        play.plus(actions=2)


@action(cost=4)
def ironworks(play: Play) -> None:
    """You gain a card costing up to 4. An Action brings +1 Action, a Treasure +1 coin, and a Victory card +1 Card."""
    gain_up_to(play, 4, bonus_by_type())


@step
def bonus_by_type(play: Play) -> None:
    for card in play.chosen:
        plus_for_each_type(play, card, 1)


def plus_for_each_type(play: Play, card: str, amount: int) -> None:
    """Give that many Actions if the card is an Action, coins if it is a Treasure, and cards if it is a Victory card."""
    types = play.types(card)
    play.plus(
        actions=amount if "action" in types else 0,
        coins=amount if "treasure" in types else 0,
        cards=amount if "victory" in types else 0,
    )


@action(cost=4, editions=SECOND, points=1, cards=1, actions=1)
def mill(play: Play) -> None:
    """+1 Card, +1 Action. You may choose to discard two cards. If two were discarded, +2 coins. Adds 1 point at the
    end."""
    may_discard_two(play, "you may discard 2 cards for +2 coins.", coins=2)


@action(cost=4, cards=1, actions=2)
def mining_village(play: Play) -> None:
    """+1 Card, +2 Actions. You may get +2 coins by trashing this card."""
    this = [play.card] if play.this_is_in_play else []
    play.ask("trash", "you may trash this card for +2 coins.", this, up_to(1), trash_this_for_coins(), intent=TRADE)


@step
def trash_this_for_coins(play: Play) -> None:
    if play.chosen and play.trash_this():
        play.plus(coins=2)


@action(cost=4, editions=FIRST, actions=1)
def scout(play: Play) -> None:
    """+1 Action. Four cards are revealed from your deck. Victory cards among them go to your hand, and the others go
    back in the order that you choose."""
    take_from_top_four(play, "victory")


def take_from_top_four(play: Play, *types: str) -> None:
    """Reveal four cards. Those of these types go to the hand, and the others back onto the deck."""
    play.put_in_hand([card for card in play.reveal_top(4) if play.is_a(card, *types)], SET_ASIDE)
    play.then(put_back(SET_ASIDE))


@action(cost=4, editions=SECOND, cards=2, actions=1)
def secret_passage(play: Play) -> None:
    """+2 Cards, +1 Action. One card goes from your hand into your deck, at any depth that you choose."""
    prompt = "choose a card to put into your deck."
    play.ask("bury", prompt, among(HAND), exactly(1), pick_chosen(), choose_depth(), intent=SAVE_FOR_LATER)


@step
def choose_depth(play: Play) -> None:
    if play.chosen:
        size = play.count(DECK)
        labels = {depth: f"Under {plural(depth, 'card')}" for depth in range(size)}
        labels[size] = "At the bottom"
        labels[0] = "On top"
        # Options are sorted as text, so the numbers are padded with zeros.
        options = {f"depth_{depth:03}": label for depth, label in labels.items()}
        play.offer("choose where in your deck it goes.", options, exactly(1), bury_picked(), intent=SAVE_FOR_LATER)


@step
def bury_picked(play: Play) -> None:
    (card,), (depth,) = play.take_picked(), play.chosen
    play.put_in_deck(card, HAND, under=int(depth.removeprefix("depth_")))


@action(cost=5, editions=SECOND)
def courtier(play: Play) -> None:
    """Reveal a card from your hand, and take as many different ones of these as it has types: +1 Action, +1 Buy,
    +3 coins, gain a Gold."""
    prompt = "reveal a card, for one bonus for each of its types."
    play.ask("reveal", prompt, among(HAND), exactly(1), reveal_chosen(), choose_favours(), intent=TRADE)


@step
def choose_favours(play: Play) -> None:
    """Offer one of Courtier's bonuses for each type of the revealed card."""
    options = {"action": "+1 Action", "buy": "+1 Buy", "coins": "+3 coins", "gain_gold": "Gain a Gold"}
    for card in play.chosen:
        count = len(play.types(card))
        play.offer(f"choose {count}.", options, exactly(count), take_favours())


@step
def take_favours(play: Play) -> None:
    """Give the bonuses chosen for Courtier."""
    times = play.chosen.count
    play.plus(actions=times("action"), buys=times("buy"), coins=3 * times("coins"))
    if "gain_gold" in play.chosen:
        play.gain("gold")


@victory(cost=5)
def duke(owned: Mapping[str, int]) -> int:
    """Adds a point at the end for each Duchy that you own."""
    return owned.get("duchy", 0)


@action(cost=5, attack=True, actions=1)
def minion(play: Play) -> None:
    """+1 Action. Either +2 coins, or you discard your hand and draw four cards, and so does each other player who
    holds five or more."""
    options = {"coins": "+2 coins", "redraw": "Discard your hand, draw 4 cards, and attack"}
    play.offer("choose one.", options, exactly(1), do_bidding())


@step
def do_bidding(play: Play) -> None:
    """Carry out the option chosen for Minion."""
    if "coins" in play.chosen:
        play.plus(coins=2)
    else:
        play.then(redraw_hand_of(0))
        play.attack(redraw_hand_of(5))


@step
def redraw_hand_of(play: Play, at_least: int) -> None:
    """Discard the hand and draw four cards, if it has at least that many."""
    if play.count(HAND) >= at_least:
        play.discard(play.cards(HAND), HAND)
        play.plus(cards=4)


@action(cost=5, editions=SECOND, cards=3)
def patrol(play: Play) -> None:
    """+3 Cards. Four cards are revealed from your deck. Victory cards and Curses among them go to your hand, and the
    others go back in the order that you choose."""
    take_from_top_four(play, "victory", "curse")


@action(cost=5, editions=SECOND, attack=True)
def replace(play: Play) -> None:
    """Trash a card from your hand, to gain one costing up to 2 more. An Action or Treasure then moves onto your deck.
    For a Victory card, each other player gains a Curse."""
    trash_from_hand(play, "trash a card, to gain one costing up to 2 more.", exactly(1), replace_chosen(), intent=TRADE)


@step
def replace_chosen(play: Play) -> None:
    for card in play.chosen:
        gain_up_to(play, play.cost(card) + 2, topdeck_or_curse())


@step
def topdeck_or_curse(play: Play) -> None:
    for card in play.chosen:
        if play.is_a(card, "action", "treasure"):
            play.topdeck_gained()
        if play.is_a(card, "victory"):
            play.attack(gain_card("curse"))


@action(cost=5, editions=FIRST, attack=True)
def saboteur(play: Play) -> None:
    """Each other player's deck is revealed card by card, until one costs 3 or more. That is trashed, and they may gain
    a card costing at least 2 less. The rest is discarded."""
    play.attack(sabotage())


@step
def sabotage(play: Play) -> None:
    while revealed := play.reveal_top(1):
        if (cost := play.cost(revealed[0])) >= 3:
            play.trash(revealed, SET_ASIDE)
            prompt, piles = f"you may gain a card costing up to {cost - 2}.", play.piles(cost - 2)
            play.ask("gain", prompt, piles, up_to(1), gain_chosen(DISCARD, SUPPLY), intent=GAIN_BEST)
            break
    play.then(discard_rest(SET_ASIDE))


@action(cost=5, attack=True, cards=3)
def torturer(play: Play) -> None:
    """+3 Cards. Each other player chooses between discarding two cards and gaining a Curse to their hand. They may
    choose what they cannot do."""
    play.attack(choose_torment())


@step
def choose_torment(play: Play) -> None:
    """Ask an affected seat which of Torturer's options it takes."""
    options = {"discard": "Discard 2 cards", "gain_curse": "Gain a Curse to your hand"}
    play.offer("choose one.", options, exactly(1), suffer_torment())


@step
def suffer_torment(play: Play) -> None:
    """Carry out the option chosen for Torturer."""
    if "discard" in play.chosen:
        discard_exactly(play, 2)
    else:
        play.gain("curse", HAND)


@action(cost=5)
def trading_post(play: Play) -> None:
    """Trash two cards from your hand. If it was two, a Silver is gained to your hand."""
    trash_from_hand(play, "trash 2 cards, for a Silver to your hand.", exactly(2), silver_for_two())


@step
def silver_for_two(play: Play) -> None:
    if len(play.chosen) == 2:
        play.gain("silver", HAND)


@action(cost=5, editions=FIRST)
def tribute(play: Play) -> None:
    """The player to your left reveals two cards from their deck and discards them. Each different one brings you
    +2 Actions if it is an Action, +2 coins if a Treasure, and +2 Cards if a Victory card."""
    revealed = sorted(play.left.reveal_top(2))
    play.left.discard(revealed, SET_ASIDE)
    for card in dict.fromkeys(revealed):
        plus_for_each_type(play, card, 2)


@action(cost=5, cards=1, actions=1)
def upgrade(play: Play) -> None:
    """+1 Card, +1 Action. Trash a card from your hand, to gain one costing exactly 1 more."""
    trash_from_hand(play, "trash a card, to gain one costing exactly 1 more.", exactly(1), gain_next_up(), intent=TRADE)


@step
def gain_next_up(play: Play) -> None:
    """Gain a card costing exactly 1 more than the chosen one."""
    for card in play.chosen:
        gain_exactly(play, play.cost(card) + 1)


@treasure(cost=6, points=2, coins=2, former_id="harem")
def farm(play: Play) -> None:
    """+2 coins. Adds 2 points at the end."""


@action(cost=6, points=2)
def nobles(play: Play) -> None:
    """Either +3 Cards or +2 Actions. Adds 2 points at the end."""
    play.offer("choose one.", {"cards": "+3 Cards", "actions": "+2 Actions"}, exactly(1), hold_court())


@step
def hold_court(play: Play) -> None:
    """Carry out the option chosen for Nobles."""
    if "cards" in play.chosen:
        play.plus(cards=3)
    else:
        play.plus(actions=2)
