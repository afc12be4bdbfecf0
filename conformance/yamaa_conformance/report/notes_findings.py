"""Writes the parts of release notes on known failures: those that a fix closes, and the rest."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from yamaa_conformance.record import FindingEntry, Result, RunRecord
from yamaa_conformance.report.changes import ChangeKind, RunChanges, answered, passed
from yamaa_conformance.report.markdown import code, escape, prose
from yamaa_conformance.runner.adapters import BUNDLED, bundled_adapter
from yamaa_conformance.runner.known_failures import Severity, read_known_failures
from yamaa_conformance.support.wording import plural

_MAX_ISSUES = 100
_RANKS = {severity.value: rank for rank, severity in enumerate(Severity)}

_Findings = Mapping[tuple[str, str], FindingEntry]
"""The finding of each known or fixed failure, by case and adapter."""


def closed_findings(comparison: RunChanges) -> Iterator[str]:
    """Yield a list item for each finding that has a fixed case."""
    if not (fixed := comparison.changes[ChangeKind.FIXED]):
        return
    findings = {**_findings(comparison.new), **_findings(comparison.old)}
    after = answered(comparison.new)
    retired = {(each.case, each.adapter) for each in comparison.changes[ChangeKind.RETIRED]}
    cases: dict[tuple[str, str], list[tuple[str, str]]] = defaultdict(list)
    for (case, adapter), finding in findings.items():
        cases[finding.id, adapter].append((case, adapter))

    adapters: dict[tuple[FindingEntry, str, str], dict[str, None]] = defaultdict(dict)
    for change in fixed:
        if shown := findings.get((change.case, change.adapter)):
            keys = cases[shown.id, change.adapter]
            passing = sum(passed(after.get(key)) for key in keys)
            total = max(shown.cases or 0, len(keys)) - len(retired.intersection(keys))
            # A run may omit some of a finding's cases, so compare with the count in its list.
            verb = "Closes" if shown.cases and passing == total else "Fixes at least a part of"
            share = f"{passing} of {plural(total, 'case')} confirmed"
            adapters[shown, verb, share][change.adapter] = None
    for (finding, verb, share), names in adapters.items():
        yield (
            f"- {verb} the finding {code(finding.id)} on {escape(', '.join(names))} "
            f"({escape(finding.severity)}; {share}): {prose(finding.summary)}"
        )


def known_issues(record: RunRecord) -> Iterator[str]:
    """Yield the section of known failures: one item per finding or reason, the worst first."""
    findings = _findings(record)
    issues: dict[tuple[int, str], list[Result]] = defaultdict(list)
    for key, result in answered(record).items():
        if result.known_failure:
            issues[_issue(findings.get(key), result.known_failure)].append(result)
    if issues:
        yield "### Known issues that remain\n"
        for rank, text in sorted(issues)[:_MAX_ISSUES]:
            yield f"- {text} ({_extent(issues[rank, text])})"
        if len(issues) > _MAX_ISSUES:
            yield f"- And {len(issues) - _MAX_ISSUES} more, which the new run's `run.json` has."
        yield ""


def _issue(finding: FindingEntry | None, reason: str) -> tuple[int, str]:
    """Return the rank of an issue's severity, and its description."""
    if finding is None:
        return len(_RANKS), prose(reason)
    severity = escape(finding.severity.capitalize())
    text = f"{severity}, {code(finding.id)}: {prose(finding.summary)}"
    return _RANKS.get(finding.severity, len(_RANKS)), text


def _extent(results: Sequence[Result]) -> str:
    names = escape(", ".join(dict.fromkeys(result.adapter for result in results)))
    count, example = len({result.case for result in results}), code(results[0].case)
    return f"{names}: {example}" if count == 1 else f"{names}: {count} cases, such as {example}"


def _findings(record: RunRecord) -> _Findings:
    """Return the findings in the record. For a record without any, ask the bundled lists."""
    own = {(each.case, each.adapter): each.finding for each in record.results if each.finding}
    if own or record.catalogue:
        return own
    return dict(_bundled_findings(each for each in record.results if each.known_failure))


def _bundled_findings(known: Iterable[Result]) -> Iterator[tuple[tuple[str, str], FindingEntry]]:
    signatures = {(result.case, result.adapter): result.signature for result in known}
    for name in BUNDLED.keys() & {adapter for _, adapter in signatures}:
        if path := bundled_adapter(name).known_failures:
            listed = read_known_failures(path)
            findings = listed.finding_entries()
            for failure in listed.failures:
                key = failure.case, name
                if failure.finding in findings and signatures.get(key) == failure.fails_with:
                    yield key, findings[failure.finding]
