"""Reads the installed yamaa's schema and conditions, so that new features show up as gaps."""

import subprocess
from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel

from yamaa_conformance.catalogue.release_notes import Condition, ReleaseNotes
from yamaa_conformance.curation.features import FeatureGroup, LanguageFeatures
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.releases import RELEASES
from yamaa_conformance.runner.adapters import launch_command


class InstalledCondition(BaseModel):
    condition: str
    phases: tuple[str, ...]
    rules: tuple[str, ...]


class Vocabulary(BaseModel):
    version: str
    spec_schema: dict[str, Any]
    conditions: list[InstalledCondition]

    def conditions_at(
        self, release: str, notes: Mapping[str, ReleaseNotes]
    ) -> dict[str, Condition]:
        """Return a release's conditions: the installed ones, corrected by the release notes."""
        known = {c.condition: Condition(phases=c.phases, rules=c.rules) for c in self.conditions}
        absent: set[str] = set()
        for noted, each in notes.items():
            added, retired = each.conditions.added, each.conditions.retired
            known = added | retired | known
            absent.update(added if RELEASES.index(noted) > RELEASES.index(release) else retired)
        return {name: known[name] for name in sorted(known.keys() - absent)}

    def operations_at(self, release: str, notes: Mapping[str, ReleaseNotes]) -> set[str]:
        """Return a release's operations: the installed ones, corrected by the release notes."""
        features = LanguageFeatures(self.spec_schema).features()
        known = {feature.name for feature in features if feature.group is FeatureGroup.OPERATION}
        for noted, each in notes.items():
            is_later = RELEASES.index(noted) > RELEASES.index(release)
            known = known.difference(each.operations) if is_later else known.union(each.operations)
        return known


def read_vocabulary(python: str | None) -> Vocabulary:
    asked = subprocess.run(launch_command("vocabulary", python), capture_output=True, check=False)
    if asked.returncode:
        cause = asked.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise CannotRun(
            f"Cannot ask yamaa for its schema and conditions ({cause}). "
            "Give --python an interpreter that has yamaa 0.6.2 or later."
        )
    return Vocabulary.model_validate_json(asked.stdout)
