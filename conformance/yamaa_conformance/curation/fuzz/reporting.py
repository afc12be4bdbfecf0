"""Reports a campaign: a folder per group of disagreements, a summary and a JSON record."""

import json
import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from yamaa_conformance.curation.fuzz.campaign import Campaign, FindingGroup
from yamaa_conformance.curation.fuzz.exceptions import EXCEPTIONS
from yamaa_conformance.curation.fuzz.features import FEATURES
from yamaa_conformance.curation.fuzz.trial import Trial
from yamaa_conformance.releases import release_notice
from yamaa_conformance.report.summary import describe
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
        "findings": {name: group.numbers for name, group in campaign.groups.items()},
    }
    with atomic_path(out / RECORD) as draft:
        draft.write_bytes(json.dumps(record, indent=1, ensure_ascii=False).encode() + b"\n")


def write_group(folder: Path, group: FindingGroup, seed: int) -> None:
    """Write the smallest example as a case with no expected result, which the rules must decide."""
    try:
        with atomic_path(folder) as draft:
            _write_finding(draft, group.smallest.trial, seed)
            shutil.rmtree(folder, ignore_errors=True)  # a larger example of the same group
    except OSError as error:
        raise write_error(folder, error) from None


def _write_finding(folder: Path, trial: Trial, seed: int) -> None:
    title = f"Shrunk from the examples of seed {seed}"
    explanation = " ".join(_explanation(trial))
    trial.example.write_case(
        folder, title=title, releases=f"=={trial.release}", explanation=explanation
    )
    for number, side in enumerate(trial.sides, 1):
        safe_name = re.sub(r"[^A-Za-z0-9]+", "-", side.name)[:40]  # the adapter chose the name
        outcome = f"{side.outcome}\n{side.attempt.message or ''}".strip() + "\n"
        files = side.files | {"outcome.txt": outcome.encode(), "stderr.txt": side.attempt.log}
        not_empty = {name: content for name, content in files.items() if content}
        write_files(folder / "answers" / f"{number}-{safe_name}", not_empty)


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
    if len(set(trial.outcomes)) > 1 or not trial.differences:
        for side in trial.sides:
            yield f"{side.name}: {side.outcome}. {(side.attempt.message or '')[:200]}".strip()
    else:
        names = [side.name for side in trial.sides]
        yield from (describe(each, names) for each in trial.differences[:_DIFFERENCES_SHOWN])
