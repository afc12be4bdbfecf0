"""The conformance statement, and how it is derived from a run.

Verification derives it again and demands the same, in every later release too. So within a
format, neither the fields nor their derivation may change, and a field that is added is optional.
Format 1 requires every case of the catalogue, and format 2 those that hold for its release.
"""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from yamaa_conformance.catalogue.case import Case
from yamaa_conformance.catalogue.description import Profile
from yamaa_conformance.catalogue.rules import RuleIndex
from yamaa_conformance.record import (
    AdapterEntry,
    Environment,
    RecordModel,
    Result,
    RunRecord,
    Verdict,
)
from yamaa_conformance.releases import DEFAULT_RELEASE, StoredRelease

Format = Literal[1, 2]
FORMAT: Format = 2
DEFAULT_FRESH = 200
MAX_FRESH = 9999
# The engines that supply the fresh answers, as `--adapter` (`r` wraps the same engine as `python`),
# `--command` and `--batch` name them.
_SUPPLIERS = {
    "--adapter": "python|r|duckdb",
    "--command": r"(python|r|duckdb)-2",
    "--batch": "yamaa|yamaa-duckdb",
}


class Claim(RecordModel):
    profile: Profile
    required: int
    passed: int
    met: bool
    obstacles: tuple[str, ...]
    protected: bool | None = None
    """Whether it required fresh cases, which a replay of the catalogue fails. Absent in 0.1.0."""
    protection: str | None = None
    """The same in words, with whatever makes that protection weaker. Absent in 0.1.0."""


class Evidence(RecordModel):
    case: str
    verdict: Verdict
    required: bool
    expected_from: str | None


class RuleTrace(RecordModel):
    rule: str
    title: str
    untestable: str | None
    standing: Literal["passed", "not passed", "not run", "uncovered"]
    """The result of its required cases."""
    cases: tuple[Evidence, ...]


class FreshCases(RecordModel):
    """Cases that were generated for this run. They are required for `core`."""

    count: Annotated[int, Field(ge=1, le=MAX_FRESH)]
    seed: int
    seed_was_given: bool
    """If so, the cases could have been known before the run."""
    digest: str
    yamaa_release: StoredRelease = DEFAULT_RELEASE
    """The release of the yamaa that supplied their answers."""


class Statement(RecordModel):
    format: Format
    release: StoredRelease = DEFAULT_RELEASE
    """The release of yamaa that the claims are about. Absent in format 1."""
    provisional: bool = False
    """At the time of the run, no tracked record showed yamaa's own engine on that release."""
    implementation: AdapterEntry
    environment: Environment
    started: datetime
    finished: datetime
    complete: bool
    catalogue_digest: str
    private_catalogue: str | None
    fresh: FreshCases | None
    claims: tuple[Claim, ...]
    deviations: tuple[Result, ...]
    """Every case of a claimed profile that was run and did not pass, informative ones too."""
    informative: tuple[str, ...]
    rules: tuple[RuleTrace, ...]
    unchecked: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    """By case, what a pass does not vouch for. Only cases outside the catalogue have any."""

    @property
    def met(self) -> list[Profile]:
        return [claim.profile for claim in self.claims if claim.met]


def derive_statement(
    record: RunRecord,
    claimed: Sequence[Profile],
    cases: Sequence[Case],
    index: RuleIndex,
    catalogue_digest: str,
    fresh: FreshCases | None,
    form: Format = FORMAT,
) -> Statement:
    """Derive the statement. `cases` is the whole catalogue, and the fresh cases."""
    [implementation] = record.adapters
    if form > 1:
        cases = [case for case in cases if case.description.holds_for(implementation.release)]
        index = index.at(implementation.release)
    verdicts = {result.case: result.verdict for result in record.results}
    evidence = {
        case.id: Evidence(
            case=case.id,
            verdict=verdicts.get(case.id, Verdict.NOT_RUN),
            required=case.description.informative is None,
            expected_from=case.description.expected_from,
        )
        for case in cases
        if case.description.profile in claimed
    }

    def of_profile(profile: Profile) -> list[Evidence]:
        return [evidence[case.id] for case in cases if case.description.profile is profile]

    citing: dict[str, list[Evidence]] = {rule: [] for rule in index.cards}
    for case in cases:
        for rule in case.description.rules if case.id in evidence else ():
            citing.setdefault(rule, []).append(evidence[case.id])
    return Statement(
        format=form,
        release=implementation.release,
        provisional=implementation.provisional,
        implementation=implementation,
        environment=record.environment,
        started=record.started,
        finished=record.finished,
        complete=record.complete,
        catalogue_digest=catalogue_digest,
        private_catalogue=record.catalogue,
        fresh=fresh,
        claims=tuple(_claim(record, profile, of_profile(profile), fresh) for profile in claimed),
        deviations=tuple(
            result
            for result in record.results
            if result.case in evidence and result.verdict not in (Verdict.PASS, Verdict.NOT_RUN)
        ),
        informative=tuple(case for case, entry in evidence.items() if not entry.required),
        unchecked={result.case: result.unchecked for result in record.results if result.unchecked},
        rules=tuple(
            _trace(rule, index, citing)
            for rule in index.cards
            if citing[rule] or index.profile_of[rule] in claimed
        ),
    )


def _claim(
    record: RunRecord, profile: Profile, cases: Sequence[Evidence], fresh: FreshCases | None
) -> Claim:
    fresh = fresh if profile is Profile.CORE else None
    tally = Counter(case.verdict for case in cases if case.required)
    reasons = {
        "the cases are a private folder, not the suite's": record.catalogue is not None,
        "the run was cut short": not record.complete,
        "a reference program is no implementation": record.adapters[0].program is not None,
        "the catalogue has no required case of this profile": not tally,
    }
    obstacles = [reason for reason, holds in reasons.items() if holds]
    obstacles += [f"{n} {verdict}" for verdict, n in tally.items() if verdict is not Verdict.PASS]
    return Claim(
        profile=profile,
        required=tally.total(),
        passed=tally[Verdict.PASS],
        met=not obstacles,
        obstacles=tuple(obstacles),
        protected=fresh is not None,
        protection=_protection(record.adapters[0], fresh),
    )


def _protection(implementation: AdapterEntry, fresh: FreshCases | None) -> str:
    if fresh is None:
        return (
            "Not protected by fresh cases, so weaker: a replay of the catalogue is not ruled out."
        )
    supplier = _SUPPLIERS.get(next(iter(implementation.arguments), ""))
    reasons = {
        f"they are fewer than {DEFAULT_FRESH}": fresh.count < DEFAULT_FRESH,
        "their seed was given, so they could be known beforehand": fresh.seed_was_given,
        "the engine under test also supplied the fresh answers": (
            supplier and re.fullmatch(supplier, implementation.name)
        ),
        f"they cover only what is unchanged from release {fresh.yamaa_release}": (
            fresh.yamaa_release != implementation.release
        ),
    }
    weaknesses = "; ".join(reason for reason, holds in reasons.items() if holds)
    protected = f"Protected by fresh cases ({fresh.count})"
    return f"{protected}, but weaker: {weaknesses}." if weaknesses else f"{protected}."


def _trace(rule: str, index: RuleIndex, citing: Mapping[str, Sequence[Evidence]]) -> RuleTrace:
    verdicts = {case.verdict for case in citing[rule] if case.required}
    standing: Literal["passed", "not passed", "not run", "uncovered"]
    if verdicts - {Verdict.PASS, Verdict.NOT_RUN}:
        standing = "not passed"
    elif Verdict.NOT_RUN in verdicts:
        standing = "not run"
    else:
        standing = "passed" if verdicts else "uncovered"
    card = index.cards[rule]
    return RuleTrace(
        rule=rule,
        title=card.title,
        untestable=card.untestable,
        standing=standing,
        cases=tuple(citing[rule]),
    )
