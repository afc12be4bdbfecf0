"""Says what a case's reviewers are asked, and works out its lifecycle from their reviews alone."""

import hashlib
import json
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from yamaa_conformance.catalogue.case import Case
from yamaa_conformance.catalogue.description import Lifecycle
from yamaa_conformance.catalogue.layout import REVIEWS, SOLUTIONS
from yamaa_conformance.catalogue.reviews.document import (
    MAX_COMMENT,
    MAX_NAME,
    Review,
    Topic,
    read_review,
)
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.support.folders import files_under

_LIFECYCLE_KEY = re.compile(rb"""(?m)^((?:\xef\xbb\xbf)?lifecycle:\s+["']?)\w+""")

# These words are part of every case's version: to reword one makes its reviews stale.
_STUDY_TASK = "The task is clear and complete, and a real study could ask for it."
_RULE_TASK = "The title and the explanation are clear, and the rules cited say what they claim."
_OUTPUT = "The inputs are believable, and I would derive every expected value from them."
_REJECTION = "The spec and its inputs must be rejected, and for the reason that is expected."
_AI_REVIEW = "The model's review above is right, and misses nothing that matters."


@dataclass(frozen=True)
class RecordedReview:
    review: Review
    stale: bool
    """The case has changed since."""
    replaced: bool
    """The same person reviewed the same version again later."""

    @property
    def counts(self) -> bool:
        return not (self.stale or self.replaced)


@dataclass(frozen=True)
class Standing:
    case: Case
    reviews: tuple[RecordedReview, ...]
    """Oldest first."""

    max_name = MAX_NAME
    max_comment = MAX_COMMENT

    @property
    def questions(self) -> dict[Topic, str]:
        """The statements that a reviewer must agree or disagree with."""
        asked: dict[Topic, str] = {
            "task": _STUDY_TASK if self.case.description.task else _RULE_TASK,
            "data": _REJECTION if self.case.rejection else _OUTPUT,
        }
        if self.case.description.ai_review:
            asked["ai_review"] = _AI_REVIEW
        return asked

    @cached_property
    def case_version(self) -> str:
        """A digest of the case that also covers what only a person reads."""
        folder, about = self.case.folder, self.case.description
        # Without defaults, a key that a later release adds to case.yaml leaves reviews current.
        words = about.model_dump(mode="json", exclude={"lifecycle"}, exclude_defaults=True)
        programs = sorted(
            (path.relative_to(folder).as_posix(), hashlib.sha256(path.read_bytes()).hexdigest())
            for path in files_under(folder / SOLUTIONS)
        )
        seen = [self.case.digest(), words, programs, self.questions]
        return hashlib.sha256(json.dumps(seen).encode()).hexdigest()

    def check_answers(self, review: Review, source: Path) -> None:
        if review.answers.keys() != self.questions.keys():
            raise CannotRun(
                f"{source} must answer exactly these questions: {', '.join(self.questions)}. "
                "Fill in the form again."
            )

    @property
    def approvals(self) -> list[Review]:
        return [each.review for each in self.reviews if each.counts and each.review.approves]

    @property
    def disagreements(self) -> list[Review]:
        """Return the disagreements that are still open."""
        return [each.review for each in self.reviews if each.counts and not each.review.approves]

    @property
    def lifecycle(self) -> Lifecycle:
        if self.case.benchmark:  # upstream reviews it, and states the outcome
            return self.case.description.lifecycle
        if self.disagreements or not self.approvals:
            return "draft"
        return "reviewed" if len(self.approvals) == 1 else "finalized"

    @property
    def grounds(self) -> str:
        stale = sum(each.stale for each in self.reviews)
        return (
            f"approvals: {len(self.approvals)}, open disagreements: {len(self.disagreements)}, "
            f"stale reviews: {stale}"
        )


def standing(case: Case) -> Standing:
    found = {path: read_review(path) for path in files_under(case.folder / REVIEWS)}
    unreviewed = Standing(case, ())
    if not found:
        return unreviewed
    version = unreviewed.case_version
    for path, review in found.items():
        if review.case_version == version:
            unreviewed.check_answers(review, path)
    # If two reviews have the same time, the disagreement wins.
    reviews = sorted(found.values(), key=lambda r: (r.written, not r.approves, r.reviewer))
    latest = {(review.person, review.case_version): review for review in reviews}
    recorded = (
        RecordedReview(r, r.case_version != version, latest[r.person, r.case_version] is not r)
        for r in reviews
    )
    return Standing(case, tuple(recorded))


def with_lifecycle(description: bytes, lifecycle: Lifecycle) -> bytes:
    """Return `case.yaml` with only its lifecycle changed, or as it is if it lacks the key."""
    return _LIFECYCLE_KEY.sub(rb"\g<1>" + lifecycle.encode(), description, count=1)
