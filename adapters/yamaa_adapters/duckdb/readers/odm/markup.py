"""Streams a file as the XML that ODM-1 allows: UTF-8 or ASCII, no DOCTYPE, within the limits.

Only a DOCTYPE can declare an entity, so none is ever expanded or fetched.
"""

import codecs
import re
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import NoReturn, Protocol
from xml.parsers import expat

from yamaa_adapters.duckdb.readers.odm import plain_items

_MAX_FILE_BYTES = 268_435_456
_MAX_DEPTH = 64
_MAX_TEXT_BYTES = 9_999_999
_MAX_NAME_BYTES = 50_000
_MAX_NAMESPACES = 4096

_BLOCK_BYTES = 2**20
_SEPARATOR = "\x01"  # no XML text can hold it
# Told to read UTF-8, expat still switches to UTF-16 on seeing one of these.
_WIDE_STARTS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE, b"<\0", b"\0<")
_DECLARES_ASCII = re.compile(
    rb"(\xef\xbb\xbf)?<\?xml\s[^>]*\sencoding\s*=\s*['\"](?i:US-ASCII)['\"]"
)


class Refusal(Exception):
    def __init__(self, kind: str, message: str) -> None:
        """Refuse the file. `kind` is the condition without its `source_odm_` prefix."""
        self.kind, self.message = kind, message


@dataclass(slots=True)
class Element:
    namespace: str
    name: str
    attributes: dict[str, str]
    """An attribute without a namespace has its plain name as the key."""
    extensions: dict[str, list[str]]
    """The values of the attributes that have a namespace, by their local names."""

    def required(self, attribute: str) -> str:
        if value := self.attributes.get(attribute):
            return value
        raise Refusal("attribute_missing", f"{self.name} needs a value for {attribute}")

    def extension(self, attribute: str, otherwise: str | None = None) -> str | None:
        """Return a vendor's attribute, in whichever namespace it is."""
        if attribute not in self.extensions:
            return otherwise
        values = self.extensions[attribute]
        if len(values) > 1:
            message = f"{self.name} has {attribute} in several namespaces; keep one"
            raise Refusal("attribute_ambiguous", message)
        return values[0]


class Listener(Protocol):
    def start(self, element: Element) -> None: ...
    def text(self, text: str) -> None: ...

    def end(self) -> bool:
        """Close the element, and return whether it was an item that became a record."""

    def add_siblings(self, oids: list[str], values: list[str]) -> None:
        """Record plain items that directly follow the last record."""


def parse(path: Path, listener: Listener, *, allows_ascii: bool) -> None:
    if path.stat().st_size > _MAX_FILE_BYTES:
        _exceeded(f"the file has over {_MAX_FILE_BYTES:,} bytes; export it in parts")
    parser = expat.ParserCreate("UTF-8", _SEPARATOR)
    guard = _Guard(parser, listener)
    try:
        with path.open("rb") as file:
            if file.peek().startswith(_WIDE_STARTS):
                raise Refusal("xml_unsupported", "the file is UTF-16 or UTF-32; save it as UTF-8")
            block = file.read(_BLOCK_BYTES)
            is_ascii = allows_ascii and bool(_DECLARES_ASCII.match(block))
            parser.XmlDeclHandler = partial(_check_declaration, is_ascii=is_ascii)
            while block:
                if is_ascii and not block.isascii():
                    before = re.split(rb"[\x80-\xff]", block, maxsplit=1)[0]
                    guard.feed(before)  # a fault there is reported first
                    raise Refusal("xml_malformed", "a byte is not US-ASCII; declare UTF-8")
                guard.feed(block)
                block = file.read(_BLOCK_BYTES)
        parser.Parse(b"", True)
    except expat.ExpatError as error:
        place = f"line {error.lineno}, column {error.offset + 1}"
        message = f"{place}: {expat.ErrorString(error.code)}. It must be plain XML in UTF-8"
        raise Refusal("xml_malformed", message) from None
    except Refusal as refusal:
        raise Refusal(refusal.kind, f"line {parser.CurrentLineNumber}: {refusal.message}") from None


class _Guard:
    """Checks every event against the limits, in skipped content too, and passes it on."""

    def __init__(self, parser: expat.XMLParserType, listener: Listener) -> None:
        self._parser, self._listener = parser, listener
        self._split = cache(_split)
        self._depth = self._namespaces = self._text_bytes = 0
        self._block_start = self._last_record_end = 0
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = _refuse_doctype
        parser.StartNamespaceDeclHandler = self._bind
        parser.EndNamespaceDeclHandler = self._unbind
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._text
        parser.CommentHandler = parser.ProcessingInstructionHandler = self._comment

    def feed(self, block: bytes) -> None:
        """Parse the next block. Of a run of plain items, only the first needs the parser."""
        parse, done = self._parser.Parse, 0
        for run in plain_items.RUN.finditer(block):
            parse(block[done : run.start("rest")])
            done = run.start("rest")
            # The first may be no record: it may lie in a comment or a skipped element, for example.
            is_record = self._last_record_end > self._block_start + run.start()
            if is_record and self._depth + plain_items.LEVELS <= _MAX_DEPTH:
                self._listener.add_siblings(*plain_items.oids_and_values(run["rest"]))
                parse(plain_items.blanked(run["rest"]))
                done, self._text_bytes = run.end(), 0
        parse(block[done:])
        self._block_start += len(block)

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        self._text_bytes = 0
        if self._depth > _MAX_DEPTH:
            _exceeded(f"elements nest more than {_MAX_DEPTH} deep")
        extensions: dict[str, list[str]] = {}
        for attribute, value in attributes.items():
            namespace, local = self._split(attribute)
            if namespace:
                extensions.setdefault(local, []).append(value)
            _check_text(len(value.encode()))
        namespace, local = self._split(name)
        self._listener.start(Element(namespace, local, attributes, extensions))

    def _end(self, _name: str) -> None:
        self._depth -= 1
        self._text_bytes = 0
        if self._listener.end():
            self._last_record_end = self._parser.CurrentByteIndex

    def _text(self, text: str) -> None:
        self._text_bytes += len(text.encode())
        _check_text(self._text_bytes)
        self._listener.text(text)

    def _comment(self, *parts: str) -> None:
        self._text_bytes = 0
        _check_text(len(" ".join(parts).encode()))

    def _bind(self, _prefix: str | None, _namespace: str | None) -> None:
        self._namespaces += 1
        if self._namespaces > _MAX_NAMESPACES:
            _exceeded(f"over {_MAX_NAMESPACES:,} namespace declarations are in scope")

    def _unbind(self, _prefix: str | None) -> None:
        self._namespaces -= 1


def _split(name: str) -> tuple[str, str]:
    namespace, _, local = name.rpartition(_SEPARATOR)
    if len(local.encode()) > _MAX_NAME_BYTES:
        _exceeded(f"a name has over {_MAX_NAME_BYTES:,} bytes")
    return namespace, local


def _check_text(size: int) -> None:
    if size > _MAX_TEXT_BYTES:
        _exceeded(f"a text, value or comment has over {_MAX_TEXT_BYTES:,} bytes")


def _check_declaration(
    version: str, encoding: str | None, _standalone: int, is_ascii: bool
) -> None:
    if not re.fullmatch(r"1\.[0-9]+", version):  # expat takes any version
        raise Refusal("xml_malformed", "the XML version must be 1.0")
    if encoding and encoding.upper() not in ("UTF-8", "UTF8") and not is_ascii:
        raise Refusal("xml_unsupported", f"the file declares {encoding}; save it as UTF-8")


def _refuse_doctype(*_declaration: object) -> NoReturn:
    raise Refusal("xml_unsupported", "a DOCTYPE is not read; remove it")


def _exceeded(message: str) -> NoReturn:
    raise Refusal("limit_exceeded", message)
