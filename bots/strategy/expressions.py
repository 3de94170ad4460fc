"""Parses a condition that is written as text, such as "coins >= 13 or own(province) > 0", into terms."""

from typing import Final, NoReturn

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedToken

from bots.strategy.groups import GROUPS
from bots.strategy.measures import MEASURES, OF_CARDS
from bots.strategy.rules import MAX_NUMBER
from bots.strategy.terms import Chain, Measure, Not, Number, Term
from engine import CARDS, InvalidInput
from engine.formats.parsing import MAX_NESTING
from engine.names import look_up, quote

MAX_CHARACTERS: Final = 1_000

# Only brackets nest. Everything else that repeats is a flat list, so limiting the brackets limits the tree's depth.
_GRAMMAR: Final = r"""
    ?either: both (OR both)*
    ?both: negation (AND negation)*
    ?negation: NOT* comparison
    ?comparison: sum (RELATION sum)*
    ?sum: product (SIGN product)*
    ?product: signed (TIMES signed)*
    ?signed: SIGN* value
    ?value: NUMBER -> number
          | NAME ("(" CARDS? ")")? -> measure
          | "(" either ")"

    OR: /or\b/i
    AND: /and\b/i
    NOT.2: /not\b/i
    RELATION: /<=|>=|==|!=|<|>/
    SIGN: /[-+]/
    TIMES: /[*\/]/
    NUMBER: /[0-9]+\.?[0-9]*|\.[0-9]+/
    NAME: /(?!(and|or)\b)[^\W\d]\w*/i
    CARDS: /[^()\s][^()]*/
    %ignore /\s+/
"""
_PARSER: Final = Lark(_GRAMMAR, start="either", parser="lalr")

# What people write by mistake, by the character at which the parser stops, with what to write instead.
_MISTAKES: Final = {
    "=": "==, <= or >=",
    "&": "'and'",
    "|": "'or'",
    "!": "'not'",
    "\u2264": "<=",
    "\u2265": ">=",
    "\u2013": "a plain -",
    "\u2212": "a plain -",
}
_QUOTES: Final = "'\"\u2018\u2019\u201c\u201d"


def read_expression(text: str, field: str) -> tuple[Term, ...]:
    """The conditions that must all hold for the expression to hold. A fault is an `InvalidInput` for `field`."""
    if len(text) > MAX_CHARACTERS:
        detail = f"An expression has at most {MAX_CHARACTERS:,} characters, not {len(text):,}."
        raise InvalidInput(field, "too_large", detail)
    term = _Reader(text, field).read()
    return term.terms if isinstance(term, Chain) and term.operators[0] == "and" else (term,)


class _Reader:
    """Reads one expression, and knows where it is for the sake of messages."""

    def __init__(self, text: str, field: str) -> None:
        self._text = text
        self._field = field

    def read(self) -> Term:
        self._check_brackets()
        try:
            tree = _PARSER.parse(self._text)
        except UnexpectedToken as error:
            position = len(self._text) if error.token.type == "$END" else error.token.start_pos or 0
            self._refuse_syntax(position, wants_value="NUMBER" in error.expected)
        except UnexpectedCharacters as error:
            self._refuse_syntax(error.pos_in_stream or 0, wants_value="NUMBER" in error.allowed)
        return self._term(tree)

    def _check_brackets(self) -> None:
        opened: list[int] = []
        for position, character in enumerate(self._text):
            if character == "(":
                opened.append(position)
                if len(opened) > MAX_NESTING:
                    self._refuse(position, "too_deep", f"Brackets are nested more than {MAX_NESTING} levels deep.")
            elif character == ")":
                if not opened:
                    self._refuse(position, "malformed", "This bracket closes nothing.")
                opened.pop()
        if opened:
            self._refuse(opened[-1], "malformed", "This bracket is never closed.")

    def _term(self, tree: Tree[Token]) -> Term:
        tokens = [child for child in tree.children if isinstance(child, Token)]
        terms = [self._term(child) for child in tree.children if isinstance(child, Tree)]
        match tree.data:
            case "number":
                if float(tokens[0]) > MAX_NUMBER:
                    self._refuse(tokens[0].start_pos, "max_value", f"A number is at most {MAX_NUMBER:,}.")
                return Number(float(tokens[0]))
            case "measure":
                return self._measure(*tokens)
            case "negation":
                return Not(terms[0]) if len(tokens) % 2 else Not(Not(terms[0]))
            case "signed":
                return Chain((Number(0.0), terms[0]), ("-" if sum(token == "-" for token in tokens) % 2 else "+",))
        return Chain(tuple(terms), tuple(token.lower() for token in tokens))

    def _measure(self, typed: Token, subject: Token | None = None) -> Measure:
        if subject is None and (card := typed.lower()) in CARDS:
            self._refuse(typed.start_pos, "unknown_name", f"{quote(str(typed))} is a card. Did you mean 'own({card})'?")
        name = self._look_up(typed, str(typed), list(MEASURES), "measure")
        if subject is None:
            if name in OF_CARDS:
                self._refuse(typed.start_pos, "required", f"Name a card in brackets, such as {name}(gold).")
            return Measure(name)
        if name not in OF_CARDS:
            self._refuse(subject.start_pos, "invalid", f"{name} takes nothing in brackets.")
        # Quotes tell the card Village from the group of all villages.
        if name == "supply" or subject[0] in _QUOTES:
            return Measure(name, (self._look_up(subject, subject.strip().strip(_QUOTES), list(CARDS), "card"),))
        counted = self._look_up(subject, subject.strip(), [*CARDS, *GROUPS], "card or type")
        return Measure(name, GROUPS.get(counted, (counted,)))

    def _look_up(self, token: Token, typed: str, known: list[str], noun: str) -> str:
        try:
            return look_up(typed, known, noun)
        except InvalidInput as error:
            self._refuse(token.start_pos, error.code, error.detail)

    def _refuse_syntax(self, position: int, wants_value: bool) -> NoReturn:
        wanted = "a number, a measure or a bracket" if wants_value else "an operator, such as >= or 'and'"
        rest = self._text[position:].split()
        found = f"not {quote(rest[0])}" if rest else "but the expression ends"
        advice = f" Write {_MISTAKES[rest[0][0]]} instead." if rest and rest[0][0] in _MISTAKES else ""
        self._refuse(position, "malformed", f"Expected {wanted}, {found}.{advice}")

    def _refuse(self, position: int | None, code: str, detail: str) -> NoReturn:
        lines = self._text[:position].split("\n")
        line = f"line {len(lines)}, " if "\n" in self._text else ""
        raise InvalidInput(self._field, code, f"At {line}column {len(lines[-1]) + 1}: {detail}") from None
