"""Reports a campaign: a folder per group of disagreements, a summary and a JSON record."""

import json
import re
import shutil
from collections.abc import Iterator
from pathlib import Path

import yaml

from yamaa_conformance.catalogue.layout import EXPECTED, REJECTION
from yamaa_conformance.curation.fuzz.campaign import Campaign, FindingGroup
from yamaa_conformance.curation.fuzz.exceptions import EXCEPTIONS
from yamaa_conformance.curation.fuzz.features import FEATURES
from yamaa_conformance.curation.fuzz.properties import PROPERTIES, UNCHANGED_INPUTS
from yamaa_conformance.curation.fuzz.properties.trial import PropertyTrial
from yamaa_conformance.curation.fuzz.trial import Trial
from yamaa_conformance.releases import release_notice
from yamaa_conformance.report.summary import describe
from yamaa_conformance.runner.answer import Answer
from yamaa_conformance.runner.tracked import is_provisional
from yamaa_conformance.support.folders import atomic_path, write_error, write_files
from yamaa_conformance.support.wording import plural

RECORD = "fuzz.json"
_DIFFERENCES_SHOWN = 3


def write_record(out: Path, campaign: Campaign, complete: bool) -> None:
    counts = ("examples", "datasets", "agreeing", "excepted", "not_comparable", "new", "unexamined")
    record = {
        "format": 1,
        "seed": campaign.seed,
        "release": campaign.release,
        "provisional": is_provisional(campaign.release),
        "adapters": campaign.adapters,
        "complete": complete,
        **{name: getattr(campaign, name) for name in counts},
        "exceptions": campaign.exceptions,
        "exercised": {feature: campaign.exercised[feature] for feature in sorted(FEATURES)},
        "properties": _checks(campaign),
        "findings": {name: group.numbers for name, group in campaign.groups.items()},
    }
    with atomic_path(out / RECORD) as draft:
        draft.write_bytes(json.dumps(record, indent=1, ensure_ascii=False).encode() + b"\n")


def _checks(campaign: Campaign) -> dict[str, int]:
    """Return how often each property was checked, or nothing if two adapters were compared."""
    names = [*(each.name for each in PROPERTIES), UNCHANGED_INPUTS]
    return {name: campaign.checks[name] for name in names if len(campaign.adapters) == 1}


def write_group(folder: Path, group: FindingGroup, seed: int) -> None:
    """Write the smallest example of a group, with the answers that it got."""
    try:
        with atomic_path(folder) as draft:
            _write_finding(draft, group.smallest.trial, seed)
            shutil.rmtree(folder, ignore_errors=True)  # a larger example of the same group
    except OSError as error:
        raise write_error(folder, error) from None


def _write_finding(folder: Path, trial: Trial, seed: int) -> None:
    prose = {
        "title": f"Shrunk from the examples of seed {seed}",
        "releases": f"=={trial.release}",
        "explanation": " ".join(_explanation(trial)),
    }
    if isinstance(trial, PropertyTrial):
        answers = (trial.sides[0].attempt.answer, trial.expected)
        for label, form, answer in zip(trial.labels, trial.forms, answers, strict=False):
            form.write_case(folder / label, **prose, expected_from="engine")
            write_files(folder / label / EXPECTED, _as_expected(answer) if answer else {})
    else:  # no expected result, which the rules must decide
        trial.example.write_case(folder, **prose)
    for number, (label, side) in enumerate(zip(trial.labels, trial.sides, strict=True), 1):
        safe_name = re.sub(r"[^A-Za-z0-9]+", "-", label)[:40]  # the adapter chose the name
        outcome = f"{side.outcome}\n{side.attempt.message or ''}".strip() + "\n"
        files = side.files | {"outcome.txt": outcome.encode(), "stderr.txt": side.attempt.log}
        not_empty = {name: content for name, content in files.items() if content}
        write_files(folder / "answers" / f"{number}-{safe_name}", not_empty)


def _as_expected(answer: Answer) -> dict[str, bytes]:
    if refusal := answer.rejection:
        fields = {"phase": refusal.phase, "condition": refusal.condition}
        return {REJECTION: yaml.safe_dump(fields).encode()}
    return answer.files


def summary(campaign: Campaign, out: Path) -> Iterator[str]:
    for name, group in campaign.groups.items():
        caveat = "" if group.smallest.is_minimal else ", not fully shrunk"
        yield f"NEW {out / name} ({plural(len(group.numbers), 'example')}{caveat})"
        yield from (f"  {line}" for line in _explanation(group.smallest.trial))
    yield (
        f"{' against '.join(campaign.adapters)}, seed {campaign.seed}: "
        f"{plural(campaign.examples, 'example')}, of which "
        f"{campaign.datasets / (campaign.examples or 1):.0%} produced a dataset."
    )
    yield from release_notice(campaign.release, is_provisional(campaign.release))
    never = sorted(FEATURES - campaign.exercised.keys())
    yield f"Exercised: {len(campaign.exercised)} of {len(FEATURES)} features; see {out / RECORD}."
    if never:
        yield f"Never exercised: {', '.join(never)}."
    for name, count in _checks(campaign).items():
        yield f"Checked {name}: {plural(count, 'time') if count else 'never'}."
    for exception in EXCEPTIONS:
        if count := campaign.exceptions[exception.name]:
            yield f"Excepted: {count} {exception.name}. {exception.reason}"
    more = campaign.unexamined
    unexamined = f", {more} more that disagree, not shrunk" if more else ""
    yield (
        f"{campaign.agreeing} agreeing, {campaign.excepted} excepted, "
        f"{campaign.not_comparable} not comparable, {campaign.new} new{unexamined}."
    )


def _explanation(trial: Trial) -> Iterator[str]:
    if isinstance(trial, PropertyTrial) and trial.differences:
        yield trial.claim.__doc__ or ""
    if len(set(trial.outcomes)) > 1 or not trial.differences:
        for label, side in zip(trial.labels, trial.sides, strict=True):
            yield f"{label}: {side.outcome}. {(side.attempt.message or '')[:200]}".strip()
    else:
        shown = trial.differences[:_DIFFERENCES_SHOWN]
        yield from (describe(each, trial.labels) for each in shown)
