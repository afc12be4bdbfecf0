"""The conformance statement, and how it is derived from a run.

Verification derives it again and demands the same, in every later release too. So within a
format, neither the fields nor their derivation may change, and a field that is added is optional.
Format 1 requires every case of the catalogue, and format 2 those that hold for its release.
A statement with a `declaration` also links its rules, and traces them to unclaimed profiles.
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
from yamaa_conformance.certificate.manifest import sha256
from yamaa_conformance.record import (
    AdapterEntry,
    Environment,
    RecordModel,
    Result,
    RunRecord,
    Verdict,
)
from yamaa_conformance.releases import DEFAULT_RELEASE, StoredRelease
from yamaa_conformance.runner.known_failures import Severity

Format = Literal[1, 2]
FORMAT: Format = 2
Standing = Literal["passed", "not passed", "not run", "in another profile", "uncovered"]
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
    standing: Standing
    """The result of its required cases."""
    cases: tuple[Evidence, ...]
    link: str | None = None
    """The permanent address of its text. Absent in 0.1.0."""
    other_profiles: tuple[Profile, ...] = ()
    """The unclaimed profiles that have a required case of it. Absent in 0.1.0."""


class FreshCases(RecordModel):
    """Cases that were generated for this run. They are required for `core`."""

    count: Annotated[int, Field(ge=1, le=MAX_FRESH)]
    seed: int
    seed_was_given: bool
    """If so, the cases could have been known before the run."""
    digest: str
    yamaa_release: StoredRelease = DEFAULT_RELEASE
    """The release of the yamaa that supplied their answers."""


class Artefact(RecordModel):
    description: str
    """What was hashed."""
    sha256: str
    files: int | None = None
    """For a folder, how many files it has. Its hash is that of the bundle's list of them."""


class RatedFinding(RecordModel):
    """A fault that a known-failure file describes, with the cases that showed it."""

    severity: Severity
    summary: str
    cases: tuple[str, ...]


class Declaration(RecordModel):
    """What the stored outputs cannot show, so that verification takes it on trust."""

    product: str
    vendor: str | None
    artefact: Artefact | None
    host: str
    reviewed_cases: int
    """How many of the selected cases a person had reviewed."""
    findings: dict[str, RatedFinding]


class RulesRevision(RecordModel):
    sources: tuple[str, ...]
    """The address of each file of rules, at the commit at which it was read."""
    digest: str
    """The SHA-256 of those addresses, one per line."""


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
    declaration: Declaration | None = None
    """Absent in 0.1.0."""
    rules_revision: RulesRevision | None = None
    """Absent in 0.1.0."""

    @property
    def title(self) -> str:
        product = self.declaration.product if self.declaration else self.implementation.name
        return f"{product} {self.implementation.version or '(no version)'}"

    @property
    def met(self) -> list[Profile]:
        return [claim.profile for claim in self.claims if claim.met]

    @property
    def unrun(self) -> int:
        """Return how many required cases of the claimed profiles were not run."""
        deviating = {result.case for result in self.deviations} - set(self.informative)
        return sum(claim.required - claim.passed for claim in self.claims) - len(deviating)


def derive_statement(
    record: RunRecord,
    claimed: Sequence[Profile],
    cases: Sequence[Case],
    index: RuleIndex,
    catalogue_digest: str,
    fresh: FreshCases | None,
    declaration: Declaration | None,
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
    elsewhere: dict[str, set[Profile]] = {}
    for case in cases:
        for rule in case.description.rules:
            if case.id in evidence:
                citing.setdefault(rule, []).append(evidence[case.id])
            elif declaration and case.description.informative is None:
                elsewhere.setdefault(rule, set()).add(case.description.profile)
    links = {rule: index.links[rule] for rule in index.cards} if declaration else {}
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
            _trace(rule, index, citing[rule], elsewhere.get(rule, set()), links.get(rule))
            for rule in index.cards
            if citing[rule] or index.profile_of[rule] in claimed
        ),
        declaration=declaration,
        rules_revision=_revision(links) if declaration else None,
    )


def _revision(links: Mapping[str, str]) -> RulesRevision:
    sources = sorted({link.partition("#")[0] for link in links.values()})
    lines = "".join(f"{source}\n" for source in sources)
    return RulesRevision(sources=tuple(sources), digest=sha256(lines.encode()))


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


def _trace(
    rule: str,
    index: RuleIndex,
    cases: Sequence[Evidence],
    elsewhere: set[Profile],
    link: str | None,
) -> RuleTrace:
    verdicts = {case.verdict for case in cases if case.required}
    standing: Standing
    if verdicts - {Verdict.PASS, Verdict.NOT_RUN}:
        standing = "not passed"
    elif Verdict.NOT_RUN in verdicts:
        standing = "not run"
    elif verdicts:
        standing = "passed"
    else:
        standing = "in another profile" if elsewhere else "uncovered"
    card = index.cards[rule]
    return RuleTrace(
        rule=rule,
        title=card.title,
        untestable=card.untestable,
        standing=standing,
        cases=tuple(cases),
        link=link,
        other_profiles=tuple(profile for profile in Profile if profile in elsewhere),
    )
