"""The Markdown that the sections of release notes share."""

from collections.abc import Iterator, Sequence

from yamaa_conformance.catalogue.description import Rejection
from yamaa_conformance.judge import differences
from yamaa_conformance.record import Result, Verdict
from yamaa_conformance.report.markdown import escape

MAX_NAMED = 10
"""If more cases than this share a cause, only their number and a few examples are shown."""
_EXAMPLES = 3


def case_list(heading: str, cases: Sequence[str]) -> Iterator[str]:
    if len(cases) <= MAX_NAMED:
        yield f"- {heading}"
        yield from (f"  - {code(case)}" for case in cases)
    else:
        examples = cases[:: len(cases) // _EXAMPLES][:_EXAMPLES]
        yield f"- {heading}: **{len(cases)} cases**, such as"
        yield from (f"  - {code(case)}" for case in examples)


def outcome(result: Result | None) -> str:
    """Describe a result without values or messages, so that results of one cause read alike."""
    if result is None:
        return "not run"
    first = result.differences[0] if result.differences else None
    if result.verdict is not Verdict.FAIL or first is None:
        plain = {Verdict.PASS: "passed", Verdict.ERROR: "gave no usable answer"}
        words = plain.get(result.verdict, result.verdict.value)
    elif first.kind is differences.Kind.CHECK:
        words = f"ran correctly, but its check was wrong ({escape(first.actual or '')})"
    elif first.kind is not differences.Kind.OUTCOME:
        kinds = dict.fromkeys(difference.kind for difference in result.differences)
        words = f"gave other output ({', '.join(kinds)})"
    elif rejection := Rejection.parse(first.actual or ""):
        words = f"rejected with {code(rejection.condition)} in phase {code(rejection.phase)}"
    else:
        words = "accepted a spec that must be rejected"
    return f"{words}, a known failure" if result.known_failure else words


def code(text: str) -> str:
    """Return the text as a code span, or escaped if it could end the span or the line."""
    return f"`{text}`" if text and text.isprintable() and "`" not in text else escape(text)
