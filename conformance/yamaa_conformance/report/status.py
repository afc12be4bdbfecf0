"""The status that reports show for a result."""

from dataclasses import dataclass
from enum import Enum

from yamaa_conformance.record import AdapterEntry, CaseEntry, Result, Verdict
from yamaa_conformance.support.wording import plural


class Status(Enum):
    """A status has a sign and a word, so that nobody has to rely on its colour."""

    PASS = "✓", "pass"
    FAIL = "✗", "fail"
    ERROR = "!", "error"
    KNOWN = "✗", "known failure"
    INFORMATIVE = "≠", "informative fail"
    UNSUPPORTED = "⊘", "unsupported"
    OUTDATED = "↻", "case changed"
    NOT_RUN = "○", "not run"
    NOT_APPLICABLE = "·", "n/a"

    def __init__(self, sign: str, word: str) -> None:
        self.sign, self.word = sign, word
        self.style = self.name.lower().replace("_", "-")

    def counted(self, count: int) -> str:
        if self is Status.OUTDATED:
            return f"{plural(count, 'case')} changed"
        is_noun = self in (Status.ERROR, Status.KNOWN)
        return plural(count, self.word) if is_noun else f"{count} {self.word}"


def status_of(result: Result) -> Status:
    if result.verdict is Verdict.FAIL and not result.unexpected:
        return Status.KNOWN if result.known_failure else Status.INFORMATIVE
    if result.verdict is Verdict.ERROR and result.known_failure:
        return Status.KNOWN
    return Status[result.verdict.name]


def is_failure(result: Result) -> bool:
    """Return whether the result fails, is a known failure or is unexpected."""
    return bool(result.verdict is Verdict.FAIL or result.known_failure or result.unexpected)


@dataclass(frozen=True)
class Cell:
    """One adapter's status on one case. `result` is None if the record has none for it."""

    adapter: AdapterEntry
    status: Status
    result: Result | None = None

    @property
    def needs_a_look(self) -> bool:
        return bool(self.result and self.status is not Status.OUTDATED and is_failure(self.result))


def recorded_cell(adapter: AdapterEntry, result: Result) -> Cell:
    return Cell(adapter, status_of(result), result)


def unrecorded_cell(adapter: AdapterEntry, case: CaseEntry) -> Cell:
    """Return the cell for a missing result. A tracked record omits the `not-applicable` ones."""
    applies = case.holds_for(adapter.release) and not adapter.program
    return Cell(adapter, Status.NOT_RUN if applies else Status.NOT_APPLICABLE)
