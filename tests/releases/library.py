"""Describes the public API of `engine` and `bots`, and finds the changes that would break a program that uses it.

A description is JSON. It maps the dotted path of each name, attribute and method, such as "engine.View.me.hand", to the
list of its parameters, or to None if it is not something to call. `python -m tests.releases.library` prints it. This
module imports nothing from the tests, so that it can also be run in a checkout of an earlier release.
"""

import inspect
import json
from random import Random

import bots
import engine

# Members that have no underscore, but that docs/library.md does not offer, because they are for the project's own use.
INTERNAL = {
    *(f"engine.Card.{name}" for name in ("effect", "points", "first_edition_text", "played_last")),
    *(f"engine.Card.{name}" for name in ("in_hand", "in_play", "itself", "on_pile", "buy_ban", "buy_phase_discount")),
    *(f"engine.Card.{name}" for name in ("makes_treasures", "starts_on_piles", "remembers_gains")),
    *(f"engine.Event.{name}" for name in ("private", "public", "to_json", "from_json")),
    *(f"engine.Decision.{name}" for name in ("wording", "forced")),
    *(f"bots.simulate().players.{name}" for name in ("count", "score", "score_squared", "turns", "score_margin")),
}
# The classes that programs make by calling them. They get instances of the others from the engine.
CONSTRUCTED = ("Rules", "Move", "BotKind", "InvalidInput")
# The default of `revision` is the latest revision of the rules, so it is meant to change.
CHANGING_DEFAULTS = {("engine.Game.start", "revision")}
BY_POSITION = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")
VARIADIC = ("VAR_POSITIONAL", "VAR_KEYWORD")


def describe():
    """The description of the packages as they are now."""
    found = {}
    for package in (engine, bots):
        for name in package.__all__:
            value = getattr(package, name)
            is_called = inspect.isroutine(value) or name in CONSTRUCTED
            found[f"{package.__name__}.{name}"] = parameters_of(value) if is_called else None
    for path, example in _examples().items():
        found |= _members(path, example)
    return dict(sorted(found.items()))


def _examples():
    """An instance of each public class, because some attributes exist only on instances."""
    events = []
    # Merchant leaves an effect waiting, and Militia makes the other seat decide about its Moat.
    seats = [{"hand": ["merchant", "militia"]}, {"hand": ["moat"]}]
    game = engine.Game.start(seed="example", position={"seats": seats}, events=events)
    game.apply(engine.Move.play("merchant"))
    game.apply(engine.Move.play("militia"))
    try:
        game.apply(engine.Move.end_turn())
    except engine.IllegalMove as error:
        refusal = error
    kind = bots.BOTS["big_money"]
    return {
        "engine.Card": engine.CARDS["smithy"],
        "engine.Decision": game.decision,
        "engine.Event": events[0],
        "engine.Game": game,
        "engine.IllegalMove": refusal,
        "engine.InvalidInput": engine.InvalidInput("field", "code", "detail"),
        "engine.Move": engine.Move.end_turn(),
        "engine.PRESETS[]": engine.PRESETS["first_game"],
        "engine.Result": bots.play_out(engine.Game.start(seed="example"), [kind.make(Random(0))] * 2),
        "engine.Rules": engine.Rules(),
        "engine.View": game.view(1),
        "bots.Bot": kind.make(Random(0)),
        "bots.BotKind": kind,
        "bots.simulate()": bots.simulate([kind, kind], 1, seed="example"),
    }


def _members(path, example):
    """Its public members. Where one holds an object whose class is not exported, that object's members too."""
    pythons_classes = [base for base in type(example).__mro__ if not _is_ours(base)]
    found = {}
    for name in dir(example):
        member = f"{path}.{name}"
        if name.startswith("_") or member in INTERNAL or any(hasattr(base, name) for base in pythons_classes):
            continue
        value = getattr(example, name)
        found[member] = parameters_of(value) if inspect.isroutine(value) else None
        inner = _first_item(value)
        if _is_ours(type(inner)) and type(inner).__name__ not in (*engine.__all__, *bots.__all__):
            found |= _members(member, inner)
    return found


def _is_ours(cls):
    return cls.__module__.partition(".")[0] in ("engine", "bots")


def _first_item(value):
    """The first item of a plain list or tuple, and any other value as it is."""
    return value[0] if type(value) in (list, tuple) and value else value


def parameters_of(function):
    return [
        {"name": name, "kind": parameter.kind.name}
        | ({} if parameter.default is parameter.empty else {"default": repr(parameter.default)})
        for name, parameter in inspect.signature(function).parameters.items()
    ]


def breaks(old, new):
    """Each difference between two descriptions that could break a program written against the old one."""
    found = []
    for path, before in old.items():
        if path not in new:
            found.append(f"{path} is gone")
        elif (before is None) != (new[path] is None):
            found.append(f"{path} {'must now be called' if before is None else 'can no longer be called'}")
        elif before is not None:
            found += [f"{path}: {change}" for change in _parameter_breaks(path, before, new[path])]
    return found


def _parameter_breaks(path, old, new):
    new_by_name = {parameter["name"]: parameter for parameter in new}
    for position, before in enumerate(old):
        name = before["name"]
        if before["kind"] in VARIADIC:
            # A caller never writes the name of *args or **kwargs.
            if all(parameter["kind"] != before["kind"] for parameter in new):
                yield f"{name} is gone"
        elif (after := new_by_name.get(name)) is None:
            yield f"{name} is gone"
        elif before["kind"] in BY_POSITION and (after["kind"] not in BY_POSITION or new.index(after) != position):
            yield f"{name} is no longer argument number {position + 1}"
        elif after["kind"] == "POSITIONAL_ONLY" and before["kind"] != "POSITIONAL_ONLY":
            yield f"{name} can no longer be given by name"
        elif "default" in before and "default" not in after:
            yield f"{name} is now required"
        elif "default" in before and after["default"] != before["default"] and (path, name) not in CHANGING_DEFAULTS:
            yield f"{name} has another default"
    old_names = {parameter["name"] for parameter in old}
    for name, parameter in new_by_name.items():
        if name not in old_names and "default" not in parameter and parameter["kind"] not in VARIADIC:
            yield f"{name} is new, and required"


def as_json(description):
    """With one path on each line, so that two releases are easy to compare."""
    lines = [f"{json.dumps(path)}: {json.dumps(parameters)}" for path, parameters in description.items()]
    return "{\n" + ",\n".join(lines) + "\n}\n"


if __name__ == "__main__":
    print(as_json(describe()), end="")
