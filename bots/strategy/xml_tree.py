"""Parses XML that somebody else wrote into `Element`s, which know their place in the file.

A document type is refused, so there are no entities that could grow without end or name another file.
"""

import re
from dataclasses import dataclass, field
from typing import Final, NoReturn
from xml.sax import ContentHandler, SAXParseException
from xml.sax.xmlreader import AttributesImpl, Locator

from defusedxml import DefusedXmlException
from defusedxml.expatreader import create_parser

from bots.strategy.rules import MAX_XML_CHARACTERS
from engine import InvalidInput
from engine.formats.parsing import MAX_NESTING

MAX_ELEMENTS: Final = 50_000

# What is left in a text of bytes that could not be decoded. The parser cannot take it.
_SURROGATE: Final = re.compile("[\ud800-\udfff]")


@dataclass
class Element:
    tag: str
    attributes: dict[str, str]
    # Such as "line 3, column 5".
    place: str
    children: list["Element"] = field(default_factory=list)

    def all(self, tag: str) -> list["Element"]:
        return [child for child in self.children if child.tag == tag]


def parse_xml(text: str) -> Element:
    """The root element. Text between the elements is left out."""
    if len(text) > MAX_XML_CHARACTERS:
        raise InvalidInput("", "too_large", f"The XML is longer than {MAX_XML_CHARACTERS:,} characters.")
    text = _SURROGATE.sub("\ufffd", text.removeprefix("\ufeff"))
    # XML allows nothing before its declaration, but text that is pasted from a forum often starts with an empty line.
    document = text.lstrip()
    parser = create_parser(forbid_dtd=True)
    builder = _TreeBuilder(parser, skipped=text[: len(text) - len(document)])
    parser.setContentHandler(builder)
    try:
        parser.feed(document)
        parser.close()
    except SAXParseException as error:
        builder.refuse("malformed", builder.explain(error.getMessage()))
    except DefusedXmlException:
        builder.refuse("invalid", "A document type (<!DOCTYPE>) is not allowed.")
    return builder.root


class _TreeBuilder(ContentHandler):
    def __init__(self, position: Locator, skipped: str) -> None:
        super().__init__()
        self._position = position
        self._skipped_lines = skipped.split("\n")
        self._document = Element("", {}, "")
        self._open = [self._document]
        self._count = 0

    @property
    def root(self) -> Element:
        return self._document.children[0]

    def startElement(self, name: str, attrs: AttributesImpl) -> None:  # noqa: N802
        self._count += 1
        if self._count > MAX_ELEMENTS:
            self.refuse("too_large", f"The XML has more than {MAX_ELEMENTS:,} elements.")
        if len(self._open) > MAX_NESTING:
            self.refuse("too_deep", f"The XML is nested more than {MAX_NESTING} levels deep.")
        element = Element(name, dict(attrs.items()), self._place())
        self._open[-1].children.append(element)
        self._open.append(element)

    def endElement(self, name: str) -> None:  # noqa: N802
        self._open.pop()

    def explain(self, parsers_message: str) -> str:
        if parsers_message in ("mismatched tag", "no element found") and len(self._open) > 1:
            return f"Not XML: The element that starts at {self._open[-1].place} is not closed."
        if parsers_message == "junk after document element":
            return "Not XML: Only one element may be outermost. Several bots go inside a <playerCollection>."
        if "invalid token" in parsers_message:
            return "Not XML: Values go in plain quotes, and & and < in them are written as &amp; and &lt;."
        return f"Not XML: {parsers_message[:1].upper()}{parsers_message[1:]}."

    def refuse(self, code: str, detail: str) -> NoReturn:
        raise InvalidInput("", code, f"At {self._place()}: {detail}") from None

    def _place(self) -> str:
        line, column = self._position.getLineNumber() or 1, (self._position.getColumnNumber() or 0) + 1
        indent = len(self._skipped_lines[-1]) if line == 1 else 0
        return f"line {line + len(self._skipped_lines) - 1}, column {column + indent}"
