"""The cards of Seaside, in both editions, ordered by cost. Steps that only one card uses stand next to it."""

from engine.cards.common import (
    discard_chosen,
    discard_exactly,
    discard_rest,
    gain_card,
    gain_one_of,
    gain_up_to,
    may_trash_one,
    name_a_pile,
    plus_next_turn,
    put_back,
    reveal_chosen,
    reveal_hand,
    set_aside_chosen,
    steal_treasure,
    topdeck_chosen,
    topdeck_rest,
    trash_chosen,
    trash_from_hand,
)
from engine.core.card import FIRST, SECOND, action, token, treasure
from engine.core.stack import step
from engine.core.triggers import (
    ANYONE,
    ATTACK,
    BOUGHT,
    GAINED,
    ONLY_ADDS,
    ONLY_DRAWS,
    OTHERS,
    PLAYED,
    PLAYS_ITSELF,
    RIGHT,
    TURN_END,
    TURN_START,
    trigger,
)
from engine.core.zones import DECK, HAND, HELD, IN_PLAY, SET_ASIDE, aside, mat
from engine.intents import CASH_IN, KEEP_BEST, LOSE_WORST, SAVE_FOR_LATER, SWAP_WEAK, TRADE
from engine.names import plural, title
from engine.play.play import Play
from engine.play.queueing import ANY_NUMBER, among, exactly, up_to

ISLAND_MAT = mat("island", face_up=True)
VILLAGE_MAT = mat("native_village", face_up=False)
IN_HAVEN = aside("haven", face_up=False)
BLOCKADED = aside("blockade", face_up=True)
SHIP_TOKENS = token("pirate_ship")


@trigger(BOUGHT)
def curse_for_token(play: Play) -> None:
    """Gain a Curse for a token on the pile."""
    play.gain("curse")


@action(cost=2, editions=FIRST, coins=2, on_pile=curse_for_token())
def embargo(play: Play) -> None:
    """+2 coins. This card is trashed, and in return you put a token on a supply pile. From then on, whoever buys from
    that pile gains a Curse for each such token."""
    if play.trash_this():
        name_a_pile(play, "choose a pile to put a token on.", put_token_on_chosen())


@step
def put_token_on_chosen(play: Play) -> None:
    play.put_tokens_on(play.chosen[0], 1)


@action(cost=2, duration=True, cards=1, actions=1)
def haven(play: Play) -> None:
    """+1 Card, +1 Action. Set aside one card from your hand, face down. Next turn: it returns to your hand."""
    prompt, keep = "set a card aside for your next turn.", set_aside_chosen(IN_HAVEN)
    play.ask("set_aside", prompt, among(HAND), exactly(1), keep, return_next_turn(), intent=SAVE_FOR_LATER)


@step
def return_next_turn(play: Play) -> None:
    if play.chosen:
        play.until_next_turn(take_kept_card(IN_HAVEN))


@trigger(TURN_START, category=ONLY_DRAWS)
def take_kept_card(play: Play, zone: str) -> None:
    """The card that was set aside goes to your hand."""
    play.take_oldest(zone)


@action(cost=2, duration=True, actions=1, coins=1)
def lighthouse(play: Play) -> None:
    """+1 Action, +1 coin. Next turn: +1 coin. Attacks that other players play until then do not affect you."""
    plus_next_turn(play, coins=1)
    play.until_next_turn(keep_safe())


@trigger(ATTACK, by=OTHERS, category=ONLY_ADDS)
def keep_safe(play: Play) -> None:
    """Attacks do not affect you."""
    play.make_unaffected()


@action(cost=2, actions=2)
def native_village(play: Play) -> None:
    """+2 Actions. Either your deck's top card goes face down on your Native Village mat, or all cards on that mat go
    to your hand."""
    options = {"add": "Put your top card on the mat", "take": "Take the cards on the mat"}
    play.offer("choose one.", options, exactly(1), use_village_mat())


@step
def use_village_mat(play: Play) -> None:
    if "add" in play.chosen:
        play.set_top_aside(VILLAGE_MAT)
    else:
        play.put_in_hand(play.cards(VILLAGE_MAT), VILLAGE_MAT)


@action(cost=2, editions=FIRST, cards=1, actions=1)
def pearl_diver(play: Play) -> None:
    """+1 Card, +1 Action. You see your deck's bottom card, and may move it to the top."""
    play.look_at_bottom()
    prompt = "you may put your deck's bottom card on top."
    play.ask("topdeck", prompt, among(HELD), up_to(1), topdeck_chosen(HELD), return_to_bottom(), intent=KEEP_BEST)


@step
def return_to_bottom(play: Play) -> None:
    for card in play.cards(HELD):
        play.put_in_deck(card, HELD, under=play.count(DECK))


@action(cost=3, editions=FIRST, attack=True)
def ambassador(play: Play) -> None:
    """Reveal a card from your hand. If it has a pile, you may return up to two copies there from your hand, and then
    each other player gains one."""
    prompt = "reveal a card, which you may return and the others will gain."
    play.ask("reveal", prompt, among(HAND), exactly(1), reveal_chosen(), offer_return(), intent=LOSE_WORST)


@step
def offer_return(play: Play) -> None:
    for card in play.chosen:
        if card in play.supply:
            prompt = "return up to 2 copies to the supply."
            play.ask("return", prompt, among(HAND, card), up_to(2), return_chosen(), intent=LOSE_WORST)
            play.attack(gain_card(card))


@step
def return_chosen(play: Play) -> None:
    play.return_to_supply(play.chosen, HAND)


@treasure(cost=3, editions=SECOND, duration=True, buys=1, coins=1)
def astrolabe(play: Play) -> None:
    """+1 Buy, +1 coin. Next turn: +1 Buy, +1 coin."""
    plus_next_turn(play, buys=1, coins=1)


@action(cost=3, duration=True, actions=2, coins=1)
def fishing_village(play: Play) -> None:
    """+2 Actions, +1 coin. Next turn: +1 Action, +1 coin."""
    plus_next_turn(play, actions=1, coins=1)


@action(cost=3, actions=1)
def lookout(play: Play) -> None:
    """+1 Action. You see your deck's next three cards. One is trashed, one is discarded and one goes back, as you
    choose."""
    play.look_at_top(3)
    play.ask("trash", "trash one of these cards.", among(HELD), exactly(1), trash_chosen(HELD), intent=LOSE_WORST)
    play.then(discard_one_held())


@step
def discard_one_held(play: Play) -> None:
    prompt = "discard one of these cards. The other goes back."
    play.ask("discard", prompt, among(HELD), exactly(1), discard_chosen(HELD), topdeck_rest(HELD), intent=SWAP_WEAK)


@action(cost=3, editions=SECOND, duration=True)
def monkey(play: Play) -> None:
    """Next turn: +1 Card. Until then, each card that the player to your right gains brings you +1 Card."""
    plus_next_turn(play, cards=1)
    play.until_next_turn(draw_for_gain())


@trigger(GAINED, by=RIGHT, category=ONLY_DRAWS)
def draw_for_gain(play: Play) -> None:
    """+1 Card when the player to your right gains a card."""
    play.plus(cards=1)


@action(cost=3, editions=SECOND, cards=1, actions=1)
def sea_chart(play: Play) -> None:
    """+1 Card, +1 Action. Your deck's top card is revealed, and goes to your hand if a copy is among your cards in
    play."""
    play.put_in_hand([card for card in play.reveal_top(1) if card in play.cards(IN_PLAY)], SET_ASIDE)
    play.then(topdeck_rest(SET_ASIDE))


@action(cost=3, remembers_gains=True)
def smugglers(play: Play) -> None:
    """Choose a card costing up to 6 among those that the player to your right gained in their last turn. You gain one
    like it."""
    cards = [card for card in set(play.right.gained_in_last_turn) if play.cost(card) <= 6]
    gain_one_of(play, "gain a card like one that the player to your right gained.", cards)


@action(cost=3, cards=3, actions=1)
def warehouse(play: Play) -> None:
    """+3 Cards, +1 Action. Then discard three cards from your hand."""
    discard_exactly(play, 3)


@action(cost=4, editions=SECOND, duration=True, attack=True)
def blockade(play: Play) -> None:
    """You gain a card costing up to 4, which is set aside. Next turn: it goes to your hand. Until then, each other
    player who gains a copy of it in their own turn also gains a Curse."""
    gain_up_to(play, 4, begin_blockade(), to=BLOCKADED)


@step
def begin_blockade(play: Play) -> None:
    """Set up Blockade's effects, unless a response to the gain has moved the card away."""
    if play.gained_card_zone:
        play.until_next_turn(take_kept_card(BLOCKADED))
        play.attack_until_next_turn(curse_for_copy(play.chosen[0]))


@trigger(
    GAINED,
    when=lambda play, card: play.gained == card and play.is_own_turn,
    text=lambda card: f"Gain a Curse for each {title(card)} that you gain in your own turn.",
)
def curse_for_copy(play: Play, card: str) -> None:
    play.gain("curse")


@action(cost=4, duration=True, cards=1, actions=1)
def caravan(play: Play) -> None:
    """+1 Card, +1 Action. Next turn: +1 Card."""
    plus_next_turn(play, cards=1)


@action(cost=4, attack=True, coins=2)
def cutpurse(play: Play) -> None:
    """+2 coins. Each other player has to discard a Copper. Whoever has none reveals their hand."""
    play.attack(lose_copper())


@step
def lose_copper(play: Play) -> None:
    if play.has("copper"):
        play.discard(["copper"], HAND)
    else:
        reveal_hand(play)


@action(cost=4, points=2)
def island(play: Play) -> None:
    """This card and one from your hand go on your Island mat, and stay there. Adds 2 points at the end."""
    play.set_this_aside(ISLAND_MAT)
    prompt = "put a card on your Island mat."
    play.ask("set_aside", prompt, among(HAND), exactly(1), set_aside_chosen(ISLAND_MAT), intent=TRADE)


@action(cost=4, editions=FIRST, coins=2)
def navigator(play: Play) -> None:
    """+2 coins. You see your deck's next five cards. Discard all of them, or put all back in the order that you
    choose."""
    if play.look_at_top(5):
        prompt = "discard the cards that you are looking at, or choose nothing to put them back."
        play.offer(prompt, {"discard": "Discard them all"}, up_to(1), discard_or_put_back(), intent=SWAP_WEAK)


@step
def discard_or_put_back(play: Play) -> None:
    play.then(discard_rest(HELD) if play.chosen else put_back(HELD))


@action(cost=4, editions=FIRST, attack=True)
def pirate_ship(play: Play) -> None:
    """Either +1 coin for each of your Pirate Ship tokens, or each other player reveals two cards from their deck,
    trashes a Treasure among them that you choose, and discards the rest. If any was trashed, you get one token."""
    options = {"coins": f"+{plural(play.tokens(SHIP_TOKENS), 'coin')}", "attack": "Attack, for a token"}
    play.offer("choose one.", options, exactly(1), spend_or_plunder())


@step
def spend_or_plunder(play: Play) -> None:
    """Carry out the option chosen for Pirate Ship."""
    if "coins" in play.chosen:
        play.plus(coins=play.tokens(SHIP_TOKENS))
    else:
        play.attack(steal_treasure())
        play.then(token_for_plunder(len(play.trashed)))


@step
def token_for_plunder(play: Play, trashed_before: int) -> None:
    """Take a Pirate Ship token if the attack has added anything to the trash."""
    if len(play.trashed) > trashed_before:
        play.take_tokens(SHIP_TOKENS, 1)


@action(cost=4, editions=SECOND, duration=True, actions=1)
def sailor(play: Play) -> None:
    """+1 Action. One Duration that you gain this turn may be played at once. Next turn: +2 coins, and you may trash a
    card from your hand."""
    play.this_turn(play_gained_duration())
    play.until_next_turn(coins_and_trash())


@trigger(GAINED, only=("duration",), optional=True, once=True, when=lambda play: bool(play.gained_card_zone))
def play_gained_duration(play: Play) -> None:
    """Play a Duration that you have gained."""
    play.play_gained()


@trigger(TURN_START)
def coins_and_trash(play: Play) -> None:
    """+2 coins, and you may trash a card."""
    play.plus(coins=2)
    play.then(may_trash_one())


@action(cost=4, buys=1)
def salvager(play: Play) -> None:
    """+1 Buy. Trash a card from your hand, for as many coins as it costs."""
    trash_from_hand(play, "trash a card, for its cost in coins.", exactly(1), coins_for_cost(), intent=TRADE)


@step
def coins_for_cost(play: Play) -> None:
    play.plus(coins=sum(map(play.cost, play.chosen)))


@action(cost=4, editions=FIRST, attack=True)
def sea_hag(play: Play) -> None:
    """Each other player's top card is discarded from their deck, and they gain a Curse in its place."""
    play.attack(curse_top_of_deck())


@step
def curse_top_of_deck(play: Play) -> None:
    play.discard_top()
    play.gain("curse", DECK)


@action(cost=4, editions=SECOND, duration=True, cards=3, actions=1)
def tide_pools(play: Play) -> None:
    """+3 Cards, +1 Action. Next turn: discard two cards."""
    play.until_next_turn(discard_two())


@trigger(TURN_START)
def discard_two(play: Play) -> None:
    """Discard two cards."""
    discard_exactly(play, 2)


@action(cost=4)
def treasure_map(play: Play) -> None:
    """This card is trashed, and so is another Treasure Map from your hand. If both were, you gain four Golds, which go
    onto your deck."""
    this_one, other = play.trash_this(), play.cards(HAND, play.card)[:1]
    play.trash(other, HAND)
    if this_one and other:
        for _ in range(4):
            play.gain("gold", DECK)


@action(cost=5, cards=1, actions=2, coins=1)
def bazaar(play: Play) -> None:
    """+1 Card, +2 Actions, +1 coin."""


@action(cost=5, editions=SECOND, duration=True, attack=True, coins=2)
def corsair(play: Play) -> None:
    """+2 coins. Next turn: +1 Card. Until then, the first Silver or Gold that each other player plays in a turn is
    trashed, after it has given its coins."""
    plus_next_turn(play, cards=1)
    play.attack_until_next_turn(lose_first_silver_or_gold())


@trigger(
    PLAYED, only=("silver", "gold"), play_first="silver", when=lambda play: play.times_played("silver", "gold") == 1
)
def lose_first_silver_or_gold(play: Play) -> None:
    """The first Silver or Gold that you play in a turn is trashed."""
    play.trash_played_card()


@action(cost=5, editions=FIRST)
def explorer(play: Play) -> None:
    """A Silver is gained to your hand, or a Gold if you reveal a Province from there."""
    prompt, provinces = "reveal a Province for a Gold, or nothing for a Silver.", among(HAND, "province")
    play.ask("reveal", prompt, provinces, up_to(1), reveal_chosen(), find_gold_or_silver(), intent=CASH_IN)


@step
def find_gold_or_silver(play: Play) -> None:
    play.gain("gold" if play.chosen else "silver", HAND)


@action(cost=5, editions=FIRST, attack=True, cards=2)
def ghost_ship(play: Play) -> None:
    """+2 Cards. Each other player keeps three cards in hand, and puts the rest onto their deck in any order."""
    play.attack(topdeck_down_to(3))


@step
def topdeck_down_to(play: Play, size: int) -> None:
    if (excess := play.count(HAND) - size) > 0:
        prompt = f"put {plural(excess, 'card')} onto your deck. The first ends on top."
        play.ask("topdeck", prompt, among(HAND), exactly(excess), topdeck_chosen(HAND), intent=LOSE_WORST, ordered=True)


@action(cost=5, duration=True, coins=2)
def merchant_ship(play: Play) -> None:
    """+2 coins. Next turn: +2 coins."""
    plus_next_turn(play, coins=2)


@action(cost=5, duration=True)
def outpost(play: Play) -> None:
    """This turn's clean-up draws only three cards. Then you take an extra turn, unless this is one. You never get more
    than one."""
    play.set_next_hand_size(3)
    play.skip_this_clean_up()
    if not play.is_extra_turn and not play.has_extra_turn_coming:
        play.take_extra_turn()


@trigger(GAINED, by=ANYONE, only=("treasure",), optional=True, category=PLAYS_ITSELF)
def play_for_treasure(play: Play) -> None:
    """Play this card now."""
    play.play_card(play.card, HAND)


@action(cost=5, editions=SECOND, duration=True, in_hand=play_for_treasure())
def pirate(play: Play) -> None:
    """Next turn: a Treasure costing up to 6 is gained to your hand. Reaction: you may play this from your hand whenever
    anyone gains a Treasure."""
    play.until_next_turn(gain_treasure_to_hand())


@trigger(TURN_START)
def gain_treasure_to_hand(play: Play) -> None:
    """Gain a Treasure costing up to 6 to your hand."""
    gain_up_to(play, 6, only="treasure", to=HAND)


@action(cost=5, editions=SECOND, duration=True, attack=True, cards=2)
def sea_witch(play: Play) -> None:
    """+2 Cards. A Curse is gained by each other player. Next turn: +2 Cards, and then discard two."""
    play.attack(gain_card("curse"))
    play.until_next_turn(draw_and_discard_two())


@trigger(TURN_START)
def draw_and_discard_two(play: Play) -> None:
    """+2 Cards, then discard two."""
    play.plus(cards=2)
    discard_exactly(play, 2)


@action(cost=5, duration=True)
def tactician(play: Play) -> None:
    """Discard your whole hand. If that was at least one card, next turn: +5 Cards, +1 Action, +1 Buy."""
    if play.count(HAND):
        play.discard(play.cards(HAND), HAND)
        plus_next_turn(play, cards=5, actions=1, buys=1)


def gained_no_victory_card(play: Play) -> bool:
    return not any(play.is_a(card, "victory") for card in play.gained_in_buy_phase)


@trigger(TURN_END, shared=True, when=gained_no_victory_card)
def offer_to_topdeck(play: Play) -> None:
    """You may put it onto your deck."""
    copies, prompt = play.cards(IN_PLAY, play.card), "you may put any of these onto your deck."
    play.ask("topdeck", prompt, copies, ANY_NUMBER, topdeck_chosen(IN_PLAY), intent=KEEP_BEST)


@action(cost=5, cards=1, actions=1, coins=1, in_play=offer_to_topdeck(), remembers_gains=True)
def treasury(play: Play) -> None:
    """+1 Card, +1 Action, +1 coin. As your turn ends, you may move this from play onto your deck, unless you gained a
    Victory card in its Buy phase."""


@action(cost=5, duration=True, cards=2, buys=1)
def wharf(play: Play) -> None:
    """+2 Cards, +1 Buy. Next turn: +2 Cards, +1 Buy."""
    plus_next_turn(play, cards=2, buys=1)
