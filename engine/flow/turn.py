"""The moves that a player can make: playing, buying, ending the turn, and answering a question.

Each move is checked before it changes anything, so a refused move leaves the game as it was. Most have a short path for
when no card can respond, and a general one that goes through the stack.
"""

from collections import Counter
from typing import Final

from engine import errors
from engine.core import costs, reports, table
from engine.core.card import COSTS, REGISTRY, TREASURES
from engine.core.stack import Cause, Frame, step
from engine.core.state import Moment, State
from engine.core.triggers import BOUGHT, GAINED, PLAYED, TURN_END
from engine.core.zones import DISCARD, HAND, IN_PLAY, SUPPLY
from engine.flow import between_turns
from engine.moves import Decision
from engine.names import plural, quote, title
from engine.play.play import Play, has_trigger, has_trigger_for_card, resolve, run

_BOUGHT_ALREADY: Final = "Treasures come before buying, and you have already bought a card."


def pending_decision(state: State) -> Decision | None:
    """The question that a card is asking or, if there is none, what the active seat can play and buy."""
    if state.end is not None or state.question is not None:
        return state.question
    may_play = {"action": state.phase == "action" and state.actions > 0, "treasure": state.phase != "buy"}
    types = state.setup.types
    playable = [card for card in set(state.active.hand) if any(may_play.get(kind) for kind in types[card])]
    return Decision(
        seat=state.active.number,
        kind="turn",
        prompt="Play a card, buy one, or end your turn.",
        playable=tuple(sorted(playable)),
        buyable=tuple(costs.buyable(state)),
    )


def play_card(state: State, card: str) -> None:
    if card not in state.active.hand:
        raise errors.NotInHand(f"You have no {title(card)} in your hand.")
    types = state.setup.types[card]
    if "action" in types and ("treasure" not in types or (state.phase == "action" and state.actions)):
        if state.phase != "action":
            raise errors.WrongPhase("Actions come first: you have already played a Treasure or bought a card.")
        if not state.actions:
            raise errors.NoActionsLeft(f"You have no Action left to play {title(card)} with.")
        state.actions -= 1
        _play_from_hand(state, card, actions=-1)
    elif "treasure" in types:
        if state.phase == "buy":
            raise errors.WrongPhase(_BOUGHT_ALREADY)
        state.phase = "treasure"
        _play_treasures(state, [card])
    else:
        raise errors.NotPlayable(f"{title(card)} is neither an Action nor a Treasure.")
    run(state)


def _play_from_hand(state: State, card: str, actions: int = 0) -> None:
    seat = state.active
    seat.hand.remove(card)
    play_id = table.put_in_play(state, seat, card)
    if state.events is not None:
        reports.cards(state, "play", seat, (card,), HAND, IN_PLAY)
        reports.add_amounts(state, actions=actions)
    resolve(state, seat, card, play_id, len(state.stack))


def play_treasures(state: State) -> None:
    """Play all Treasures in the hand that ask no question. If all of them ask one, play only the first."""
    seat, plain = state.active, state.setup.plain_treasures
    treasures: list[str] = []
    kept: list[str] = []
    coins = 0
    all_plain = True
    for card in seat.hand:
        if card in plain:
            treasures.append(card)
            coins += plain[card]
        elif card in TREASURES:
            treasures.append(card)
            all_plain = False
        else:
            kept.append(card)
    if not treasures:
        raise errors.NotInHand("You have no Treasure in your hand.")
    if state.phase == "buy":
        raise errors.WrongPhase(_BOUGHT_ALREADY)
    state.phase = "treasure"
    if all_plain and (state.simple or not has_trigger(state, PLAYED)):
        seat.hand = kept
        _put_plain_treasures_in_play(state, treasures, coins)
    else:
        _play_treasures(state, _in_playing_order(state, treasures))
        run(state)


def _in_playing_order(state: State, treasures: list[str]) -> list[str]:
    """The Treasures that `play_treasures` plays, in the order that is best for the player."""
    first = [effect.trigger.play_first for effect in state.effects if effect.seat == state.active.number]
    without_question = [card for card in treasures if not REGISTRY[card].asks]
    if not without_question:
        return treasures[:1]
    # False sorts before True.
    keyed = sorted([(REGISTRY[card].played_last, card not in first, card) for card in without_question])
    return [card for _, _, card in keyed]


def _play_treasures(state: State, treasures: list[str]) -> None:
    """Play the first of the Treasures, and queue the rest.

    Leading Treasures that only give coins, and that nothing responds to, are played together in one batch.
    """
    plain, batch = state.setup.plain_treasures, []
    for card in treasures:
        if card not in plain or has_trigger_for_card(state, PLAYED, card):
            break
        batch.append(card)
    if rest := treasures[max(1, len(batch)) :]:
        _turn_play(state).then(play_further_treasures(*rest))
    if batch:
        for card in batch:
            state.active.hand.remove(card)
        _put_plain_treasures_in_play(state, batch, sum([plain[card] for card in batch]))
    else:
        _play_from_hand(state, treasures[0])


@step
def play_further_treasures(play: Play, *treasures: str) -> None:
    # A response to an earlier Treasure may have taken some of these out of the hand.
    in_hand = Counter(treasures) & Counter(play.cards(HAND))
    if in_hand:
        _play_treasures(play._state, list(in_hand.elements()))


def _put_plain_treasures_in_play(state: State, treasures: list[str], coins: int) -> None:
    state.coins += coins
    state.active.in_play += treasures
    state.played += treasures
    if state.events is not None:
        reports.cards(state, "play", state.active, treasures, HAND, IN_PLAY)
        reports.add_amounts(state, coins)


def buy(state: State, card: str) -> None:
    left = state.supply.get(card)
    if left is None:
        raise errors.NotInSupply(f"This game has no {title(card)} pile.")
    if not left:
        raise errors.PileEmpty(f"The {title(card)} pile is empty.")
    if not state.simple and (ban := costs.buy_ban(state, card)) is not None:
        raise errors.CannotBuy(ban)
    price = COSTS[card] if state.simple else costs.price_of(state, card)
    if price > state.coins:
        raise errors.NotEnoughCoins(f"{title(card)} costs {price} and you have {plural(state.coins, 'coin')}.")
    state.phase = "buy"
    state.coins -= price
    state.buys -= 1
    if state.events is not None:
        reports.cards(state, "buy", state.active, (card,), shown=(card,))
        reports.add_amounts(state, coins=-price, buys=-1)
    if state.simple or not (has_trigger_for_card(state, BOUGHT, card) or has_trigger_for_card(state, GAINED, card)):
        table.gain(state, state.active, card, "", DISCARD, SUPPLY)
        if not state.buys:
            end_turn(state)
    else:
        play = _turn_play(state)
        play.open_window(Moment(BOUGHT, state.active.number, card))
        play.gain(card, bought=True)
        play.then(end_turn_without_buys())
        run(state)


@step
def end_turn_without_buys(play: Play) -> None:
    """End the turn if no Buy is left."""
    if not play._state.buys:
        _end_turn_by_steps(play._state)


def end_turn(state: State) -> None:
    if state.simple:
        between_turns.clean_up(state)
    else:
        _end_turn_by_steps(state)
        run(state)


def _end_turn_by_steps(state: State) -> None:
    if has_trigger(state, TURN_END):
        state.phase = "buy"
        play = _turn_play(state)
        play.open_window(Moment(TURN_END, state.active.number))
        play.then(clean_up())
    else:
        between_turns.clean_up(state)


@step
def clean_up(play: Play) -> None:
    between_turns.clean_up(play._state)


def choose(state: State, question: Decision, choice: tuple[str, ...]) -> None:
    """Answer the pending question, and run the steps that were waiting for it."""
    if not question.min <= len(choice) <= question.max:
        wanted = f"exactly {question.min}" if question.min == question.max else f"{question.min} to {question.max}"
        raise errors.BadChoice(f"Choose {wanted} of the options, not {len(choice)}.")
    for option in dict.fromkeys(choice):
        if choice.count(option) > (offered := question.options.count(option)):
            fault = f"is on offer only {plural(offered, 'time')}" if offered else "is not among the options"
            raise errors.BadChoice(f"{quote(option)} {fault}.")
    frame = state.stack[-1]
    # After this answer, an Attack or another seat's card goes on to the next seats. Whether they are asked anything
    # tells this player something about their hands.
    if question.seat != state.active.number or "attack" in state.setup.types.get(frame.cause.card, ()):
        state.disclosed = True
    if state.events is not None:
        reports.answer(state, question.seat, question.kind, choice, dict(question.wording), frame.cause.card)
    state.stack[-1] = Frame(frame.steps, frame.cause, frame.seat, choice)
    run(state)


def _turn_play(state: State) -> Play:
    """A `Play` with which to queue the steps of the turn itself, which no card causes."""
    return Play(state, Cause("", state.active.number), state.active, (), len(state.stack))
