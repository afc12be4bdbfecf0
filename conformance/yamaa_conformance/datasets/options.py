"""Holds the options for reading a file, such as its separator and encoding."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from yamaa_conformance.datasets.table import Unreadable
from yamaa_conformance.errors import CannotRun

SIDES = ("expected", "actual")
EMPTY_TEXT = '""'
_DATE_FORMAT = re.compile(r"(?=.*DD)(?=.*MM)(?=.*YYYY)((DD|MM|YYYY)[./ -]){2}(DD|MM|YYYY)")
ENCODING_FIX = "Name its encoding, as in --encoding windows-1252."
MAX_BYTES = 128 * 2**20
MAX_CELLS = 20_000_000


class NeedsOption(Unreadable):
    """Raised when a file could be read with another value of an option."""

    def __init__(self, cause: str, option: str, fix: str) -> None:
        super().__init__(cause, fix)
        self.option = option


@dataclass(frozen=True)
class ReadOptions:
    separator: str = ","
    """For CSV."""
    encoding: str = "UTF-8"
    """A user's value is in lower case, so even `utf-8` overrides what a SAS file names."""
    missing: tuple[str, ...] = ()
    """For CSV: other spellings of a missing value, such as `NA`, EMPTY_TEXT or `AGE=NA`."""
    decimal: str = "."
    """For CSV: the decimal mark."""
    date_format: str | None = None
    """For CSV: the order of an ambiguous date, such as DD.MM.YYYY."""
    side: str | None = None
    """One of SIDES, if the user can give each side its own options. Advice then says how."""
    as_written: bool = False
    """True for an engine's output, which gets no allowance for the ways people save files."""
    limited: bool = False
    """Whether to refuse a file that unpacks to more than MAX_BYTES or MAX_CELLS."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "missing", tuple(text or EMPTY_TEXT for text in self.missing))
        if self.separator in ("tab", r"\t"):
            object.__setattr__(self, "separator", "\t")
        if len(self.separator) != 1 or not self.separator.isascii() or self.separator in '"\r\n':
            raise CannotRun(
                f"--separator {self.separator!r} cannot separate fields. "
                "Give one ASCII character, such as ';', or the word tab."
            )
        object.__setattr__(self, "decimal", {"comma": ","}.get(self.decimal, self.decimal))
        if self.decimal not in (".", ","):
            raise CannotRun(f"--decimal {self.decimal!r} is not a decimal mark. Write comma.")
        if self.date_format and not _DATE_FORMAT.fullmatch(self.date_format):
            raise CannotRun(
                f"--date-format {self.date_format!r} needs DD, MM and YYYY once each, with a mark "
                "between them: DD.MM.YYYY."
            )
        try:
            "".encode(self.encoding)
        except (LookupError, ValueError):
            raise CannotRun(
                f"--encoding {self.encoding!r} is unknown. Try utf-8, utf-16 or windows-1252."
            ) from None


def missing_spellings(column: str, missing: Sequence[str]) -> frozenset[str]:
    """Return the spellings for all columns, and those such as `AGE=NA` for this one."""
    spellings = {text.removeprefix(f"{column}=") for text in missing}
    return frozenset("" if text == EMPTY_TEXT else text for text in spellings)


def options_by_side(
    separators: Sequence[str],
    encodings: Sequence[str],
    missing: Sequence[str],
    decimals: Sequence[str],
    date_formats: Sequence[str],
) -> list[ReadOptions]:
    """Return each side's options, from values such as `;` for both and `actual=;` for one."""
    return [
        ReadOptions(
            separator=_value("--separator", separators, side, ReadOptions.separator),
            encoding=_value("--encoding", encodings, side, "").lower() or ReadOptions.encoding,
            missing=_values(missing, side),
            decimal=_value("--decimal", decimals, side, ReadOptions.decimal),
            date_format=_value("--date-format", date_formats, side, "").upper() or None,
            side=side,
        )
        for side in SIDES
    ]


def _values(texts: Sequence[str], side: str) -> tuple[str, ...]:
    """Return the side's own values, or else those given for both sides."""
    prefixes = tuple(f"{each}=" for each in SIDES)
    own = [text.partition("=")[2] for text in texts if text.startswith(f"{side}=")]
    return tuple(dict.fromkeys(own or [text for text in texts if not text.startswith(prefixes)]))


def _value(option: str, texts: Sequence[str], side: str, default: str) -> str:
    values = _values(texts, side) or (default,)
    if len(values) > 1:
        raise CannotRun(
            f"{option} gives the {side} side two values. Write expected=VALUE and actual=VALUE."
        )
    return values[0]
