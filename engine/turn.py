"""The moves of a turn, each checked before it changes anything, and the way from one turn to the next."""

from collections import Counter
from typing import Final

from engine import errors, table
from engine.card import ACTIONS, TREASURES
from engine.moves import Decision
from engine.names import plural, quote, title
from engine.play import resolve, run
from engine.state import DECK, DISCARD, HAND, HELD, IN_PLAY, SET_ASIDE, Seat, State

HAND_SIZE: Final = 5
TURN_LIMIT: Final = 200


def pending_decision(state: State) -> Decision | None:
    if state.end is not None or state.question is not None:
        return state.question
    hand = set(state.active.hand)
    actions = hand & ACTIONS.keys() if state.phase == "action" and state.actions else set()
    treasures = hand & TREASURES.keys() if state.phase != "buy" else set()
    return Decision(
        seat=state.active.number,
        kind="turn",
        prompt="Play a card, buy one, or end your turn.",
        playable=tuple(sorted(actions | treasures)),
        buyable=tuple(table.piles_up_to(state, state.coins)),
    )


def play_card(state: State, card: str) -> None:
    seat = state.active
    if card not in seat.hand:
        raise errors.NotInHand(f"You have no {title(card)} in your hand.")
    if card in TREASURES:
        play_treasures(state, card)
        return
    if card not in ACTIONS:
        raise errors.NotPlayable(f"{title(card)} is neither an Action nor a Treasure.")
    if state.phase != "action":
        raise errors.WrongPhase("Actions come first: you have already played a Treasure or bought a card.")
    if not state.actions:
        raise errors.NoActionsLeft(f"You have no Action left to play {title(card)} with.")
    state.actions -= 1
    seat.hand.remove(card)
    seat.in_play.append(card)
    if state.events is not None:
        table.report(state, "play", seat, (card,), HAND, IN_PLAY)
    resolve(state, card)
    run(state)


def play_treasures(state: State, one: str | None = None) -> None:
    """Play one Treasure that is in the hand, or else all of them."""
    seat = state.active
    treasures: list[str] = []
    kept: list[str] = []
    coins = 0
    for card in seat.hand:
        if card in TREASURES and (one is None or (card == one and not treasures)):
            treasures.append(card)
            coins += TREASURES[card]
        else:
            kept.append(card)
    if not treasures:
        raise errors.NotInHand("You have no Treasure in your hand.")
    if state.phase == "buy":
        raise errors.WrongPhase("Treasures come before buying, and you have already bought a card.")
    state.phase = "treasure"
    state.coins += coins
    seat.hand = kept
    seat.in_play += treasures
    if state.events is not None:
        table.report(state, "play", seat, treasures, HAND, IN_PLAY)
    if state.triggers:
        _fire_triggers(state, treasures)


def _fire_triggers(state: State, played: list[str]) -> None:
    state.stack += [frame for card, frame in reversed(state.triggers) if card in played]
    state.triggers = tuple(trigger for trigger in state.triggers if trigger[0] not in played)
    run(state)


def buy(state: State, card: str) -> None:
    left = state.supply.get(card)
    if left is None:
        raise errors.NotInSupply(f"This game has no {title(card)} pile.")
    if not left:
        raise errors.PileEmpty(f"The {title(card)} pile is empty.")
    cost = table.cost_of(state, card)
    if cost > state.coins:
        raise errors.NotEnoughCoins(f"{title(card)} costs {cost} and you have {plural(state.coins, 'coin')}.")
    state.phase = "buy"
    state.coins -= cost
    state.buys -= 1
    if state.events is not None:
        table.report(state, "buy", state.active, (card,), shown=(card,))
    table.gain(state, state.active, card, None)
    if not state.buys:
        end_turn(state)


def choose(state: State, question: Decision, choice: tuple[str, ...]) -> None:
    if not question.min <= len(choice) <= question.max:
        wanted = f"exactly {question.min}" if question.min == question.max else f"{question.min} to {question.max}"
        raise errors.BadChoice(f"Choose {wanted} of the options, not {len(choice)}.")
    for option, times in Counter(choice).items():
        if times > (offered := question.options.count(option)):
            fault = f"is on offer only {plural(offered, 'time')}" if offered else "is not among the options"
            raise errors.BadChoice(f"{quote(option)} {fault}.")
    state.stack[-1] = state.stack[-1]._replace(chosen=choice, decision=None)
    run(state)


def end_turn(state: State) -> None:
    seat = state.active
    if state.events is not None:
        # The hand's last card shows only if no card in play covers it.
        table.report(state, "discard", seat, seat.hand, HAND, DISCARD, shown=() if seat.in_play else None)
        table.report(state, "discard", seat, seat.in_play, IN_PLAY, DISCARD)
    seat.discard += seat.hand
    seat.discard += seat.in_play
    seat.hand.clear()
    seat.in_play.clear()
    table.take(state, "draw", seat, HAND_SIZE, HAND)
    seat.turns += 1

    # Most turns need no closer look: no pile is empty, and this seat alone keeps the game under the limit.
    if (seat.turns >= TURN_LIMIT or state.resigned or not all(state.supply.values())) and (
        end := _end_condition(state)
    ):
        _finish(state, end)
    elif state.resigned:
        begin_turn(state, state.others()[0])
    else:
        begin_turn(state, state.seats[(seat.number + 1) % len(state.seats)])


def begin_turn(state: State, seat: Seat) -> None:
    state.active = seat
    state.waiting_on = seat.number
    state.phase = "action"
    state.actions = 1
    state.buys = 1
    state.coins = 0
    state.triggers = ()
    if state.events is not None:
        table.announce(state, "turn", seat)


def piles_to_end(state: State) -> int:
    return state.rules.four_player_piles if len(state.seats) == 4 else 3


def _end_condition(state: State) -> str | None:
    if not state.supply["province"]:
        return "provinces"
    if table.empty_piles(state) >= piles_to_end(state):
        return "piles"
    if all(seat.turns >= TURN_LIMIT for seat in state.seats if seat.number not in state.resigned):
        return "turn_limit"
    return None


def _finish(state: State, end: str) -> None:
    state.end = end
    state.stack.clear()
    state.ask_next()
    table.announce(state, "end")


def resign(state: State, seat: Seat) -> None:
    state.resigned += (seat.number,)
    table.announce(state, "resign", seat)
    for zone in (HELD, SET_ASIDE):
        table.move(state, "discard", seat, sorted(seat.zone(zone)), zone, DISCARD)
    if len(state.resigned) == len(state.seats) - 1:
        _finish(state, "resignation")
    elif seat is state.active:
        state.stack.clear()
        state.ask_next()
        for other in state.others():
            table.move(state, "topdeck", other, other.set_aside, SET_ASIDE, DECK)
        end_turn(state)
    else:
        state.stack[:] = [frame for frame in state.stack if frame.seat != seat.number]
        run(state)
