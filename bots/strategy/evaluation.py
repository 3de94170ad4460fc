"""Turns the terms of a condition into a function that says whether it holds.

Only the operators in this module and the measures can be reached, so a file cannot make anything else run. Arithmetic
is in floating point, and never fails.
"""

import math
import operator
from collections.abc import Callable, Mapping, Sequence
from typing import Final

from bots.strategy.measures import MEASURES, Situation
from bots.strategy.terms import Chain, Measure, Not, Number, Term

Test = Callable[[Situation], bool]
_Value = Callable[[Situation], float]


def _divide(dividend: float, divisor: float) -> float:
    """Division by 0 is as in IEEE 754: it gives infinity, or "not a number" for 0 / 0."""
    return dividend / divisor if divisor else dividend * math.inf


_ARITHMETIC: Final[Mapping[str, Callable[[float, float], float]]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": _divide,
}
_COMPARISONS: Final[Mapping[str, Callable[[float, float], bool]]] = {
    "<": operator.lt,
    "<=": operator.le,
    "==": operator.eq,
    "!=": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}


def all_of(terms: Sequence[Term]) -> Test:
    tests = [_test(term) for term in terms]

    def all_hold(now: Situation) -> bool:
        for test in tests:  # noqa: SIM110 - A loop is faster than `all`, and this runs for most moves.
            if not test(now):
                return False
        return True

    return tests[0] if len(tests) == 1 else all_hold


def _any_of(terms: Sequence[Term]) -> Test:
    tests = [_test(term) for term in terms]
    return lambda now: any(test(now) for test in tests)


def _test(term: Term) -> Test:
    if isinstance(term, Not):
        opposite = _test(term.term)
        return lambda now: not opposite(now)
    if isinstance(term, Chain) and term.operators[0] in _COMPARISONS:
        return _comparison(term)
    if isinstance(term, Chain) and term.operators[0] not in _ARITHMETIC:
        return all_of(term.terms) if term.operators[0] == "and" else _any_of(term.terms)
    value = _value(term)
    # A number holds unless it is 0 or "not a number".
    return lambda now: abs(value(now)) > 0


def _comparison(chain: Chain) -> Test:
    left, right = chain.terms[0], chain.terms[1]
    if len(chain.terms) == 2 and isinstance(left, Measure) and isinstance(right, Number):
        return _limit(left, _COMPARISONS[chain.operators[0]], right.value)
    values = [_value(term) for term in chain.terms]
    relations = [_COMPARISONS[symbol] for symbol in chain.operators]

    def compare(now: Situation) -> bool:
        numbers = [value(now) for value in values]
        return all(holds(numbers[index], numbers[index + 1]) for index, holds in enumerate(relations))

    return compare


def _limit(measure: Measure, relation: Callable[[float, float], bool], limit: float) -> Test:
    """A measure that is compared with a number. Most conditions are of this form, so they have these short paths."""
    count, cards = MEASURES[measure.name], measure.cards
    if measure.name == "supply":
        return lambda now: relation(now.view.supply.get(cards[0], 0), limit)
    if measure.name == "own" and len(cards) == 1:
        return lambda now: relation(now.owned.get(cards[0], 0), limit)
    return lambda now: relation(count(now, cards), limit)


def _value(term: Term) -> _Value:
    if isinstance(term, Number):
        number = term.value
        return lambda now: number
    if isinstance(term, Measure):
        measure, cards = MEASURES[term.name], term.cards
        return lambda now: float(measure(now, cards))
    if isinstance(term, Chain) and term.operators[0] in _ARITHMETIC:
        return _arithmetic(term)
    test = _test(term)
    return lambda now: 1.0 if test(now) else 0.0


def _arithmetic(chain: Chain) -> _Value:
    first = _value(chain.terms[0])
    steps = [(_ARITHMETIC[symbol], _value(chain.terms[index + 1])) for index, symbol in enumerate(chain.operators)]

    def calculate(now: Situation) -> float:
        result = first(now)
        for operation, operand in steps:
            result = operation(result, operand(now))
        return result

    return calculate
