"""PROC FORMAT: the VALUE and INVALUE statements, and CNTLIN=."""

import re
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Any

from yamaa_adapters.sas.subset.data import MAX_LENGTH, Dataset, Format, Value
from yamaa_adapters.sas.subset.errors import ProgramError, Unsupported
from yamaa_adapters.sas.subset.formats import Catalog
from yamaa_adapters.sas.subset.formats.informats import number
from yamaa_adapters.sas.subset.formats.ranges import (
    FUZZ,
    Bound,
    Definition,
    Keyword,
    Range,
    Result,
    check_ranges,
)
from yamaa_adapters.sas.subset.literals import literal
from yamaa_adapters.sas.subset.parsing import parse
from yamaa_adapters.sas.subset.procedures.invocation import Invocation
from yamaa_adapters.sas.subset.settings import Settings
from yamaa_adapters.sas.subset.source import Statement, at_line

_NUMBER_WIDTH = 12
_BOUNDS = {"low": Keyword.LOW, "high": Keyword.HIGH, "other": Keyword.OTHER}
_INFORMAT_RESULTS = {"_same_": Keyword.SAME, "_error_": None}
_UNREAD_COLUMNS = {"min", "max", "length", "fuzz", "prefix", "mult", "fill", "noedit", "datatype"}

Row = dict[str, Value]


def format_(call: Invocation) -> None:
    catalog = call.session.library.formats
    control, statements = call.settings.dataset("cntlin"), call.statements("value", "invalue")
    call.accept_work_library()
    call.settings.flag("fmtlib")
    call.finish()
    for draft in _from_control(call.session.load(control)) if control else []:
        draft.define(catalog)
    for statement in statements:
        with at_line(statement.line):
            _from_statement(statement).define(catalog)


@dataclass
class _Draft:
    """A format or an informat while its ranges are being read."""

    name: str
    is_informat: bool
    default: int | None = None
    fuzz: float = FUZZ
    upcases: bool = False
    justifies: bool = False
    ranges: list[Range] = field(default_factory=list)

    @property
    def is_text(self) -> bool:
        return self.name.startswith("$")

    def add(self, range_: Range) -> None:
        if range_.start is Keyword.LOW and self.is_text:  # LOW includes blank text
            range_ = replace(range_, start="", excludes_start=False)
        start, end = range_.start, range_.end
        values = [bound for bound in (start, end) if not isinstance(bound, Keyword)]
        types = {isinstance(value, str) for value in values}
        if not self.is_informat or self.is_text:
            types.add(self.is_text)
        is_misplaced = start is Keyword.HIGH or end is Keyword.LOW
        if len(types) > 1 or is_misplaced or (Keyword.OTHER in (start, end) and start != end):
            raise Unsupported(f"this range of {self.name.upper()}")
        self.ranges.append(replace(range_, result=self._typed(range_.result)))

    def _typed(self, result: Result) -> Result:
        """Convert text to a number, if it is the result of a numeric informat."""
        if self.is_text or not self.is_informat or not isinstance(result, str):
            return result
        if (value := number(result.strip(" "))) is None and result.strip(" ") not in ("", "."):
            raise ProgramError(f"the numeric informat {self.name.upper()} cannot give '{result}'")
        return value

    def define(self, catalog: Catalog) -> None:
        if not re.fullmatch(r"(?=.{1,31}$)\$?[a-z_](\w*[a-z_])?", self.name, re.ASCII):
            raise ProgramError(f"{self.name.upper()} is too long for a format, or ends in a digit")
        check_ranges(self.name.upper(), self.ranges)
        width = self._usual_width() if self.default is None else self.default
        if not 1 <= width <= MAX_LENGTH:
            raise ProgramError(f"DEFAULT= must be from 1 to {MAX_LENGTH}")
        definition = Definition(self.ranges, width, self.fuzz, self.upcases, self.justifies)
        catalog.define(self.name, definition, is_informat=self.is_informat)

    def _usual_width(self) -> int:
        """Return the width if DEFAULT= is absent: that of the longest result, or input text."""
        results = [each.result for each in self.ranges]
        bounds = [bound for each in self.ranges for bound in (each.start, each.end)]
        nested = [each.width for each in results if isinstance(each, Format)]
        longest_result, longest_bound = (
            max((len(text) for text in texts if isinstance(text, str)), default=0)
            for texts in (results, bounds)
        )
        if not self.is_informat:
            width = max([longest_result, *(each or 0 for each in nested)])
        elif nested:
            width = 0
        elif self.is_text:  # the documented width would cut such a value before it is looked up
            width = longest_result if longest_result >= longest_bound else 0
        else:
            has_numbers = any(isinstance(bound, float) for bound in bounds)
            width = max(longest_bound, _NUMBER_WIDTH if has_numbers else 0)
        if not width:
            raise Unsupported(f"{self.name.upper()} without DEFAULT=, which its width needs,")
        return width


def _from_statement(statement: Statement) -> _Draft:
    name, options, *entries = parse("definition", statement.rest).children
    settings = Settings(options[1:-1] if options else "")
    draft = _Draft(name.lower(), statement.keyword == "invalue", settings.count("default"))
    if draft.is_informat:
        draft.upcases, draft.justifies = settings.flag("upcase"), settings.flag("just")
    elif fuzz := settings.text("fuzz"):
        draft.fuzz = abs(number(fuzz) or 0)
    settings.flag("notsorted")
    settings.finish(statement.keyword.upper())
    for entry in entries:
        *ranges, result = entry.children
        for start, after_start, before_end, end in (each.children for each in ranges):
            bounds = _bound(draft, start), _bound(draft, end or start)
            draft.add(Range(*bounds, _result(draft, result), bool(after_start), bool(before_end)))
    return draft


def _bound(draft: _Draft, written: str) -> Bound:
    """Parse one end of a range. Text needs no quotes."""
    if written.lower() in _BOUNDS:
        return _BOUNDS[written.lower()]
    is_quoted, is_word = written[0] in "'\"", written.isidentifier()
    return literal(written) if is_quoted or not (draft.is_text or is_word) else str(written)


def _result(draft: _Draft, written: Any) -> Result:
    if isinstance(written, Format):
        return written
    if draft.is_informat and written.lower() in _INFORMAT_RESULTS:
        return _INFORMAT_RESULTS[written.lower()]
    result = literal(written) if written[0] in "'\"" else str(written)
    if not isinstance(result, str) and (draft.is_text or not draft.is_informat):
        raise Unsupported("a date or a time as a label")
    return result


def _from_control(control: Dataset) -> list[_Draft]:
    """Read a control dataset. Each run of rows with one FMTNAME and TYPE is a format."""
    names = [each.name.lower() for each in control.variables]
    if absent := {"fmtname", "start", "label"} - set(names):
        raise ProgramError(f"the CNTLIN= dataset has no variable {min(absent).upper()}")
    if unread := _UNREAD_COLUMNS.intersection(names):
        raise Unsupported(f"the variable {min(unread).upper()} of a CNTLIN= dataset")
    rows = [dict(zip(names, row, strict=True)) for row in control.rows]
    drafts = []
    for (name, kind), group in groupby(rows, lambda r: (_word(r, "fmtname"), _word(r, "type"))):
        first, *others = group
        if kind not in ("", "c", "n", "i", "j") or (name[:1] == "$" and kind in ("n", "i")):
            raise Unsupported(f"the TYPE {kind.upper()} for {name.upper()}")
        prefix = "$" if kind in ("c", "j") and name[:1] != "$" else ""
        draft = _Draft(prefix + name, kind in ("i", "j"))
        if isinstance(default := first.get("default"), float):
            draft.default = int(default)
        draft.upcases, draft.justifies = (flag in _word(first, "hlo") for flag in "uj")
        for row in (first, *others):
            draft.add(_control_range(draft, row))
        drafts.append(draft)
    return drafts


def _control_range(draft: _Draft, row: Row) -> Range:
    flags, label = _word(row, "hlo"), row["label"]
    if set(flags) - set("hijlosu "):
        raise Unsupported(f"the HLO value {flags.upper()}")
    result: Result = label
    if isinstance(label, str):
        result = label.rstrip(" ") or " "
        if draft.is_informat:
            result = _INFORMAT_RESULTS.get(_word(row, "label"), result)
    elif draft.is_text or not draft.is_informat:
        raise Unsupported(f"a numeric LABEL for {draft.name.upper()}")
    if "o" in flags:
        return Range(Keyword.OTHER, Keyword.OTHER, result)
    last = "end" if "end" in row else "start"
    start = Keyword.LOW if "l" in flags else _control_bound(draft, row, "start")
    end = Keyword.HIGH if "h" in flags else _control_bound(draft, row, last)
    return Range(start, end, result, _word(row, "sexcl") == "y", _word(row, "eexcl") == "y")


def _control_bound(draft: _Draft, row: Row, column: str) -> Value:
    value, word = row[column], _word(row, column)
    wants_text = draft.is_text or (draft.is_informat and "i" not in _word(row, "hlo"))
    if not isinstance(value, str):
        if wants_text:
            raise Unsupported(f"a numeric {column.upper()} for {draft.name.upper()}")
        return value
    if word in _BOUNDS and "hlo" not in row:
        raise Unsupported(f"{word.upper()} in a CNTLIN= dataset that has no variable HLO")
    if wants_text:
        return value.rstrip(" ") or " "
    if number(word) is None and word not in ("", "."):
        raise ProgramError(f"{draft.name.upper()} is numeric, but has the value {value.strip()}")
    return number(word)


def _word(row: Row, column: str) -> str:
    return str(row.get(column) or "").strip(" ").lower()
