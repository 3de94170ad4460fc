"""What must hold at every decision of every game, and a random game to try it on."""

import json
from collections import Counter
from itertools import islice
from random import Random

from engine import CARDS, SETS, Game, IllegalMove, Move, Rules
from engine.rules import MAX_PLAYERS, MIN_PLAYERS, RULE_CHOICES

ACTIONS = [card.id for card in CARDS.values() if "action" in card.types]
KINGDOM_CARDS = [card.id for card in CARDS.values() if card.kingdom]
REACTIONS = [card.id for card in CARDS.values() if "reaction" in card.types]
REPEATERS = ["throne_room", "kings_court", "tiara"]
# Zones of a saved seat that only its owner sees, beside the hand and the cards that it is looking at.
FACE_DOWN = ["haven", "native_village"]
# Two hundred turns for each of four seats, of far more moves than a turn has.
MOST_MOVES = 200 * 4 * 100


def random_game(rng):
    """Of one set or of several, with any options. Two in three start from a position."""
    players, sets = rng.randint(MIN_PLAYERS, MAX_PLAYERS), rng.sample(SETS, rng.randint(1, len(SETS)))
    pool = [card for card in KINGDOM_CARDS if CARDS[card].set in sets]
    kingdom = rng.sample(pool, 10)
    options = {option: rng.choice(choices) for option, choices in RULE_CHOICES.items()}
    # Cards that have no pile, among them some that others must respond to.
    strays = rng.sample(pool, 3) + rng.sample(REPEATERS + REACTIONS, 3)
    return Game.start(
        players,
        seed=str(rng.random()),
        kingdom=kingdom,
        rules=Rules(**options, colonies=rng.choice([None, False, True])),
        position=busy_position(rng, players, kingdom + strays * 2) if rng.random() < 2 / 3 else None,
    )


def busy_position(rng, players, pool=(*ACTIONS, *["throne_room", "village", "moat"] * 3)):
    """Decks full of kingdom cards, which meet each other from the first turn on."""
    seats = []
    for _ in range(players):
        cards = rng.choices(pool, k=rng.randint(0, 12))
        cards += rng.choices(["copper", "silver", "gold", "estate", "duchy", "curse"], k=rng.randint(0, 10))
        rng.shuffle(cards)
        cut = rng.randint(5, 20)
        seats.append({"hand": cards[:5], "deck": cards[5:cut], "discard": cards[cut:]})
    return {"seats": seats, "turn": {"seat": rng.randrange(players), "actions": rng.randint(1, 3)}}


def random_move(decision, rng):
    """Any legal move can come, but mostly one that gets cards played and bought."""
    if decision.kind != "turn":
        return Move.choose(*rng.sample(decision.options, rng.randint(decision.min, decision.max)))
    actions = [card for card in decision.playable if card in ACTIONS]
    roll = rng.random()
    if actions and roll < 0.9:
        return Move.play(rng.choice(actions))
    if len(actions) < len(decision.playable) and roll < 0.97:
        return Move.play_treasures() if rng.random() < 0.9 else Move.play(rng.choice(decision.playable))
    return Move.buy(rng.choice(decision.buyable)) if decision.buyable and rng.random() < 0.97 else Move.end_turn()


def walk(game, rng):
    """Play to the end at random, pausing at each decision and once after the last."""
    for _ in range(MOST_MOVES):
        yield game
        if (decision := game.decision) is None:
            return
        # Resignations in the middle of a card are the ones that go wrong.
        if rng.random() < (0.001 if decision.kind == "turn" else 0.01):
            game.resign(rng.choice([seat.number for seat in game.view(None).seats if not seat.resigned]))
        else:
            game.apply(random_move(decision, rng))
    raise AssertionError("The game does not end.")


def all_cards(game):
    """Every card of the game, counted from the zones. What each seat is said to own must agree with them."""
    state = game._state
    total = dict(state.supply)
    assert min(total.values()) >= 0
    for card in state.trash:
        total[card] = total.get(card, 0) + 1
    for seat in state.seats:
        cards = seat.deck + seat.hand + seat.discard + seat.in_play + seat.set_aside + seat.held
        cards += [card for pile in seat.extra_zones.values() for card in pile]
        assert seat.owned == dict(Counter(cards))
        for card, copies in seat.owned.items():
            total[card] = total.get(card, 0) + copies
    return total


def check_table(game):
    state, decision = game._state, game.decision
    assert min(state.actions, state.buys, state.coins) >= 0
    assert (decision is None) == (game.result is not None)
    assert all(seat.hand == sorted(seat.hand) for seat in state.seats)
    assert all(count > 0 for piles in state.pile_tokens.values() for count in piles.values())
    assert game.waiting_on == (decision and decision.seat)
    if decision is not None:
        assert {decision.seat, decision.target}.isdisjoint(state.resigned)
        if decision.kind == "turn":
            assert not any(seat.set_aside or seat.held or seat.picked for seat in state.seats)
            check_waiting_effects(state)
        else:
            assert len(list(islice(decision.choices(), 2))) == 2


def check_waiting_effects(state):
    """Each has its card in play, and each card that is set aside has an effect that will bring it back."""
    assert not any({effect.owner, effect.seat}.intersection(state.resigned) for effect in state.effects)
    for seat in state.seats:
        waiting = [effect for effect in state.effects if effect.owner == seat.number and effect.lasts == "next_turn"]
        in_play = {play_id: seat.in_play[place] for place, play_id in seat.play_ids.items()}
        assert all(in_play[effect.play_id] == effect.card for effect in waiting)
        for zone in ("haven", "blockade"):
            returns = [effect for effect in waiting if effect.step == ("take_kept_card", (zone,))]
            assert len(seat.extra_zones.get(zone, [])) == len(returns)


def check_moves(game, rng):
    """Every offered move is accepted, and every other is refused with nothing changed."""
    decision, before, view = game.decision, game.save(), game.view(game.waiting_on)
    offered = set(islice(view.legal_moves(), 200))
    tried = {Move.play_treasures(), Move.end_turn(), Move.choose(), Move("pass")}
    tried |= {
        make(card)
        for card in [*view.supply, *view.hand, rng.choice(KINGDOM_CARDS)]
        for make in (Move.play, Move.buy, Move.choose)
    }
    pool = [*decision.options, *decision.options[:1], "curse"] if decision else []
    tried |= {Move.choose(*rng.sample(pool, rng.randint(0, len(pool)))) for _ in range(10)}
    for move in sorted(offered | tried, key=repr):
        if is_offered(decision, move):
            game.copy().apply(move)
            continue
        assert move not in offered
        try:
            game.apply(move)
        except IllegalMove:
            continue
        raise AssertionError(f"{move} was accepted at {decision}.")
    assert game.save() == before


def is_offered(decision, move):
    if decision is None:
        return False
    if decision.kind != "turn":
        fits = decision.min <= len(move.choice) <= decision.max and not Counter(move.choice) - Counter(decision.options)
        return move.type == "choose" and fits
    return {
        "play": move.card in decision.playable,
        "buy": move.card in decision.buyable,
        "play_treasures": any(card not in ACTIONS for card in decision.playable),
        "end_turn": True,
    }.get(move.type, False)


def reloaded(game, events=None):
    return Game.load(json.loads(json.dumps(game.save(), sort_keys=True)), events)


def check_saving(game, rng):
    """A loaded game, which also records events, goes on just as a silent copy does; and neither moves the first."""
    before = json.dumps(game.save())
    loaded, copied = reloaded(game, []), game.copy()
    for _ in range(6):
        assert (loaded.save(), loaded.decision, loaded.result) == (copied.save(), copied.decision, copied.result)
        if loaded.decision is not None:
            move = random_move(loaded.decision, rng)
            loaded.apply(move)
            copied.apply(move)
    assert json.dumps(game.save()) == before


def seen_by(game, reader, but=()):
    """All that a view offers, as text, so that even the order of keys counts."""

    def facts(view):
        names = [name for name in dir(view) if name[0] != "_" and name not in ("me", "seats", *but)]
        values = {name: getattr(view, name) for name in names}
        return {name: value for name, value in values.items() if not callable(value)}

    view = game.view(reader)
    return repr([facts(view), *map(facts, view.seats), list(islice(view.legal_moves(), 50))])


def scrambled(game, reader, rng):
    """The same game to `reader`, with another seed and other places for the cards that it cannot see."""
    saved, decision = game.save(), game.decision
    saved["seed"] = str(rng.random())
    for number, seat in enumerate(saved["seats"]):
        # A pending question was made from its seat's cards, so those stay where they are.
        asked = decision is not None and decision.kind != "turn" and decision.seat == number
        discard = ["discard"] * (not asked)
        # A seat can count which of its own cards are in its deck, and which in its discard pile.
        all_hidden = ["deck", *discard, *FACE_DOWN, *["hand", "held"] * (not asked)]
        mixed = [["deck"], discard] if number == reader else [all_hidden]
        known = {("discard", len(seat.get("discard", [])) - 1), *places_of_gains(saved, number)}
        on_top = seat.get("known" if number == reader else "shown", 0)
        known |= {("deck", len(seat["deck"]) - 1 - depth) for depth in range(on_top)}
        for zones in mixed:
            slots = [(zone, at) for zone in zones for at in range(len(seat.get(zone, []))) if (zone, at) not in known]
            cards = [seat[zone][at] for zone, at in slots]
            for (zone, at), card in zip(slots, rng.sample(cards, len(cards)), strict=True):
                seat[zone][at] = card
        seat.get("hand", []).sort()
        if "picked" in seat and number != reader:
            seat["picked"] = [rng.choice(seat["hand"])]
    return Game.load(saved)


def places_of_gains(saved, number):
    """Everyone has seen where a card went whose gain is still being dealt with."""
    cited = {frame[key] for frame in saved.get("stack", []) for key in ("moment", "gain") if key in frame}
    for gain in (saved["moments"][index] for index in cited):
        if gain["seat"] == number and (zone := gain.get("zone")):
            yield zone, saved["seats"][number]["hand"].index(gain["card"]) if zone == "hand" else gain.get("place", 0)


def check_secrecy(game, rng):
    """What a reader may not see changes neither its view, nor a sample, nor events before the rules show a card."""
    reader = rng.choice([None, *range(len(game.view(None).seats))])
    game, twin = reloaded(game), scrambled(game, reader, rng)
    assert seen_by(twin, reader) == seen_by(game, reader)

    seed = rng.random()
    guess, twins_guess = (Game.sample(each.view(reader), Random(seed)) for each in (game, twin))
    assert seen_by(guess, reader) == seen_by(game, reader)
    assert guess.save() == twins_guess.save()
    assert all_cards(guess) == all_cards(game)
    for later in islice(walk(guess.copy(), rng), 6):
        assert all_cards(later) == all_cards(game)
        check_table(later)

    for other in (twin, guess):
        if game.decision and is_offered(other.decision, move := random_move(game.decision, rng)):
            pairs = zip(events_of(game, move, reader), events_of(other, move, reader), strict=False)
            difference = next((pair for pair in pairs if pair[0] != pair[1]), None)
            assert difference is None or any(shows_a_card(event, reader) for event in difference), difference


def events_of(game, move, reader):
    """With every Action kept that Library draws, so that it cannot be told from another card."""
    events = []
    game = reloaded(game, events)
    game.apply(move)
    while (asked := game.decision) and asked.source == "library":
        game.apply(Move.choose())
    return [event._replace(private=(), public=event.cards_for(reader)) for event in events]


def shows_a_card(event, reader):
    """Whether the rules let this event tell the reader something about a card that was hidden."""
    if event.type in ("draw", "look"):
        return event.seat == reader
    if event.type == "discard":
        return len(event.public) == 1 or (event.seat == reader and event.origin != "deck")
    if event.type == "set_aside":
        return event.seat == reader or event.source in ("library", "island")
    return event.type in ("reveal", "trash", "play", "pass")


def check_disclosure(game, rng):
    """A move that is said to disclose nothing looks the same to its maker, wherever the hidden cards are."""
    if (decision := game.decision) is None:
        return
    move, outcomes = random_move(decision, rng), []
    for each in (game, *(Game.sample(game.view(decision.seat), rng) for _ in range(3))):
        events = []
        moved = reloaded(each, events)
        moved.apply(move)
        if each is game and moved.disclosed:
            return
        seen = [event._replace(private=event.cards_for(decision.seat)) for event in events]
        # A card that leaves a discard pile uncovers one that had been seen before, which a sample has forgotten.
        outcomes.append((moved.disclosed, seen, seen_by(moved, decision.seat, but=["discard_top"])))
    assert all(outcome == outcomes[0] for outcome in outcomes), (move, decision)


THOROUGH_CHECKS = [check_moves, check_saving, check_secrecy, check_disclosure]
