"""Finds the cases under a folder, and loads those that a user selects."""

import fnmatch
import os
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from yamaa_conformance.catalogue import benchmarks
from yamaa_conformance.catalogue.case import Case
from yamaa_conformance.catalogue.description import Description, Profile
from yamaa_conformance.catalogue.layout import DESCRIPTION, EXPECTED, SPEC
from yamaa_conformance.catalogue.loading import describe_case, load_case
from yamaa_conformance.errors import CannotRun

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel holds the cases inside the package; a checkout holds them at its root.
IS_CHECKOUT = not (_PACKAGE / "cases").is_dir()
BUNDLED = (_PACKAGE.parents[1] if IS_CHECKOUT else _PACKAGE) / "cases"
_ERRORS_SHOWN = 5


@dataclass(frozen=True)
class Shard:
    """Every `count`-th of the selected cases, starting at `number`."""

    number: int
    count: int


@dataclass(frozen=True)
class Selection:
    """A case is selected when it meets one value of each criterion that is given."""

    globs: Sequence[str] = ()
    profiles: Sequence[Profile] = ()
    rules: Sequence[str] = ()
    release: str | None = None
    shard: Shard | None = None
    ids: Collection[str] = ()

    def admits(self, case: Case) -> bool:
        # Nothing is known of a case that could not be loaded, so it may be any case.
        return case.problem is not None or self.fits(case.description)

    def fits(self, about: Description) -> bool:
        cited = {*about.rules, *(rule.split("-")[0] for rule in about.rules)}
        return (
            (not self.profiles or about.profile in self.profiles)
            and (not self.rules or any(rule.upper() in cited for rule in self.rules))
            and (not self.release or about.holds_for(self.release))
        )


class Catalogue:
    def __init__(self, root: Path = BUNDLED) -> None:
        self.given, self.root = root, root.resolve()
        if not self.root.is_dir():
            raise CannotRun(f"{root} is not a folder. Give --cases a case, or a folder of cases.")
        if checkout := benchmarks.benchmarks_of_checkout(self.root):
            self.given, self.root = root / checkout.name, checkout
        self.folders = _find_cases(self.root)
        if not self.folders:
            raise CannotRun(
                f"{root} holds no case. A case is a folder with {SPEC}, input/ and {EXPECTED}/."
            )
        self._loaded: dict[str, Case] = {}

    @property
    def is_bundled(self) -> bool:
        return self.root == BUNDLED

    @cached_property
    def has_benchmarks(self) -> bool:
        return not self.is_bundled and any(map(benchmarks.is_benchmark, self.folders.values()))

    def load(self, case_id: str) -> Case:
        """Return the case, read once. Among benchmarks, one that cannot be loaded only says why."""
        if case_id not in self._loaded:
            self._loaded[case_id] = self._read(case_id)
        return self._loaded[case_id]

    def _read(self, case_id: str) -> Case:
        folder = self.folders[case_id]
        if not self.has_benchmarks:
            return load_case(case_id, folder)
        if benchmarks.is_benchmark(folder):
            return benchmarks.load_benchmark(case_id, folder)
        try:
            return load_case(case_id, folder)
        except CannotRun as error:
            return benchmarks.unloadable_case(case_id, folder, str(error))

    def select(self, selection: Selection) -> list[Case]:
        cases, errors = [], []
        for case_id in self.matching(selection.globs):
            try:
                if self._may_select(selection, case_id):
                    cases.append(self.load(case_id))
            except CannotRun as error:
                errors.append(str(error))
        if errors:
            more = len(errors) - _ERRORS_SHOWN
            ending = [f"... and {more} more malformed cases."] if more > 0 else []
            raise CannotRun("\n".join(errors[:_ERRORS_SHOWN] + ending))
        shard = selection.shard or Shard(1, 1)
        if selected := list(filter(selection.admits, cases))[shard.number - 1 :: shard.count]:
            return selected
        raise CannotRun(
            "No case meets the selection. Widen --profile, --rule, --release or --shard."
        )

    def _may_select(self, selection: Selection, case_id: str) -> bool:
        """Return False if the case's id or description rules it out, so that it need not load."""
        if selection.ids and case_id not in selection.ids:
            return False
        if self.has_benchmarks or case_id in self._loaded:
            return True
        is_filtered = selection.profiles or selection.rules
        return not is_filtered or selection.fits(describe_case(self.folders[case_id]))

    def matching(self, globs: Sequence[str]) -> list[str]:
        """Return the ids that a glob matches by id, name or folder. Every glob must match one."""
        matched: set[str] = set()
        for glob in globs or ["*"]:
            stem = glob.replace(os.sep, "/").strip("/")
            stems = {stem, stem.removeprefix(f"{self.root.name}/")}
            forms = [form.format(stem) for stem in stems for form in ("{}", "{}/*", "*/{}")]
            pattern = re.compile("|".join(map(fnmatch.translate, forms)))
            hits = set(filter(pattern.match, self.folders))
            if not hits:
                raise CannotRun(
                    f"No case matches {glob!r}. Ids look like {next(iter(self.folders))!r}; "
                    "try '*' around a word."
                )
            matched |= hits
        return sorted(matched)


def _find_cases(root: Path) -> dict[str, Path]:
    def refuse(error: OSError) -> None:
        raise CannotRun(f"Cannot read {error.filename}: {error.strerror}.")

    found, visited = {}, set()
    for folder, subfolders, files in os.walk(root, onerror=refuse, followlinks=True):
        path = Path(folder)
        # Any one sign makes a case, so that a damaged case is an error and not an omission.
        has_sign = SPEC in files or DESCRIPTION in files or EXPECTED in subfolders
        if has_sign or benchmarks.is_benchmark(path):
            case_id = root.name if path == root else path.relative_to(root).as_posix()
            if case_id.encode(errors="replace").decode() != case_id:
                raise CannotRun(f"The name of {path} is not UTF-8. Rename the folder.")
            found[case_id] = path
            subfolders.clear()
        elif path.resolve() in visited:
            subfolders.clear()
        else:
            visited.add(path.resolve())
            subfolders[:] = [name for name in subfolders if not name.startswith(".")]
    return dict(sorted(found.items()))
