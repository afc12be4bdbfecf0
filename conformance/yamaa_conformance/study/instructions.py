"""Turns the options of `compare` and `qc` into a policy for each pair of datasets."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from pathlib import Path, PurePosixPath
from typing import TypedDict, Unpack, cast, get_args

from yamaa_conformance.catalogue.outline import Outline, read_outline
from yamaa_conformance.datasets.table import ColumnType, StoredType
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.judge.policy import EVERY_NUMBER, STUDY, Attributes, Margin, Policy, Spelling
from yamaa_conformance.judge.selection import Selection, unmatched
from yamaa_conformance.judge.values import number
from yamaa_conformance.study.define import read_define
from yamaa_conformance.support.documents import read_yaml

_LARGEST_TOLERANCE = 1e100


class Flags(TypedDict):
    ignore_formatting: bool
    ignore_attributes: bool
    ignore_name_case: bool
    ignore_column_order: bool
    ignore_value_case: bool
    ignore_outer_blanks: bool


@dataclass(frozen=True)
class Instructions:
    """The user's options for a comparison: one common policy, and additions for each dataset."""

    policy: Policy
    """Its keys and types take precedence over a spec's."""
    keys: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """By the dataset's name, in lower case."""
    specs: Mapping[str, Outline] = field(default_factory=dict)
    """Also by the dataset's name."""
    columns: Mapping[str, Selection] = field(default_factory=dict)
    """Also by the dataset's name. Each adds to the policy's selection."""
    datasets: Selection = field(default_factory=Selection)
    """The datasets to compare, by their names in lower case."""

    @property
    def is_lenient(self) -> bool:
        """Whether any option relaxes the comparison, other than --ignore-formatting."""
        strict = replace(STUDY, keys=self.policy.keys, spelling=self.policy.spelling)
        return self.policy != strict or bool(self.columns or self.datasets.patterns)

    def for_dataset(
        self, name: str, columns: Collection[str], spec: Outline | None = None
    ) -> Policy:
        """Return the policy for a dataset with these columns. By default, `specs` has its spec."""
        given = replace(
            self.policy,
            keys=self.keys.get(name.lower()) or self.policy.keys,
            columns=self.policy.columns | self.columns.get(name.lower(), Selection()),
        )
        return policy_for(columns, given, spec or self.specs.get(name.lower(), Outline()))

    def left_out(self, datasets: Iterable[str]) -> list[str]:
        """Return the datasets that are not selected. Refuse a name that fits none of them."""
        known = sorted({name.lower() for name in datasets})
        unknown = [name for name in (*self.keys, *self.specs, *self.columns) if name not in known]
        unknown += unmatched(self.datasets.patterns, known)
        if unknown:
            raise CannotRun(f"No dataset is called {unknown[0]!r}. There are: {', '.join(known)}.")
        names = [name for name in known if name not in self.datasets]
        if names == known:
            raise CannotRun(f"--datasets leaves nothing to compare. There are: {', '.join(known)}.")
        return names


def policy_for(columns: Collection[str], given: Policy, spec: Outline) -> Policy:
    """Narrow a policy to these columns, and add the spec's keys and types where it has none."""
    types, tolerant = {**spec.types, **given.types}, {*columns, EVERY_NUMBER}
    return replace(
        given,
        keys=given.keys or spec.keys,
        types={name: types[name] for name in types if name in columns},
        stated_types={name: spec.types[name] for name in spec.types if name not in given.types},
        margins={name: given.margins[name] for name in given.margins if name in tolerant},
        missing_text=spec.missing_text,
    )


def read_instructions(
    *,
    keys: Sequence[str] | None = None,
    types: Sequence[str] | None = None,
    tolerance: Sequence[str] | None,
    relative_tolerance: Sequence[str] | None,
    rename: Sequence[str] | None,
    columns: Sequence[str] | None,
    datasets: Sequence[str] | None,
    **flags: Unpack[Flags],
) -> Instructions:
    """Read the command-line options of the same names."""
    common_keys, own_keys = _by_dataset(keys)
    common_columns, own_columns = _by_dataset(columns)
    policy = study_policy(
        common_keys,
        _assignments("--types", types),
        _assignments("--tolerance", tolerance),
        _assignments("--relative-tolerance", relative_tolerance),
        _assignments("--rename", rename, "EXPECTED=ACTUAL"),
        common_columns,
        **flags,
    )
    return Instructions(
        policy,
        keys=own_keys,
        columns={name: Selection.of(items) for name, items in own_columns.items()},
        datasets=Selection.of(map(str.lower, _items(datasets))),
    )


def study_policy(
    keys: Iterable[str],
    types: Mapping[str, str],
    absolute: Mapping[str, object],
    relative: Mapping[str, object],
    renames: Mapping[str, str],
    columns: Iterable[str],
    **flags: Unpack[Flags],
) -> Policy:
    """Return STUDY with the user's choices, after checking the types and tolerances."""
    known = get_args(ColumnType)
    for name, text in types.items():
        if text not in known:
            raise CannotRun(f"{text!r} is not a type for {name}. Write one of {', '.join(known)}.")
    margins = {
        name: Margin(_amount(name, absolute.get(name, 0)), _amount(name, relative.get(name, 0)))
        for name in [*absolute, *relative]
    }
    return replace(
        STUDY,
        keys=tuple(dict.fromkeys(keys)),
        types=cast(dict[str, StoredType], dict(types)),
        margins=margins,
        renames=dict(renames),
        columns=Selection.of(columns),
        spelling=Spelling.IGNORED if flags["ignore_formatting"] else STUDY.spelling,
        attributes=Attributes.TYPES if flags["ignore_attributes"] else STUDY.attributes,
        ignore_name_case=flags["ignore_name_case"],
        ignore_column_order=flags["ignore_column_order"],
        ignore_value_case=flags["ignore_value_case"],
        ignore_outer_blanks=flags["ignore_outer_blanks"],
    )


def read_specs(paths: Sequence[Path], datasets: Sequence[str], alone: bool) -> dict[str, Outline]:
    """Read specs and define.xml files into an outline for each dataset, by its name.

    If two files are compared `alone`, `datasets` are their names, and a spec is for the first.
    In folders, a spec is for the dataset that it writes.
    """
    specs: dict[str, Outline] = {}
    for path in paths:
        if path.suffix.lower() == ".xml":
            outlines = _defined(path, [name.lower() for name in datasets], alone)
        else:
            outline = _read_spec(path)
            outlines = {(datasets[0] if alone else (outline.output or path).stem).lower(): outline}
        for name, outline in outlines.items():
            if specs.setdefault(name, outline) != outline:
                raise CannotRun(f"{path} is a second spec for {name}. Give one per dataset.")
    return specs


def _read_spec(path: Path) -> Outline:
    read_yaml(path)  # raises for a broken file, which `read_outline` would ignore
    outline = read_outline(path)
    if not outline.keys and not outline.types:
        raise CannotRun(f"{path} names no keys and no columns. Give a yamaa spec or a define.xml.")
    return outline


def _defined(path: Path, datasets: Sequence[str], alone: bool) -> dict[str, Outline]:
    """Return the outlines that a define.xml has for these datasets, in whichever subfolder."""
    defined = read_define(path)
    found = {name: each for name in datasets if (each := defined.get(PurePosixPath(name).name))}
    if not found:
        raise CannotRun(
            f"{path} does not define {', '.join(dict.fromkeys(datasets))[:300]}. "
            f"Name each file after its dataset: {', '.join(defined)[:300]}."
        )
    return {datasets[0]: next(iter(found.values()))} if alone else found


def _amount(name: str, written: object) -> Fraction:
    amount = number(str(written))
    if amount is None or not 0 <= amount <= _LARGEST_TOLERANCE:
        raise CannotRun(
            f"{written!r} is not a tolerance for {name}. Write a number from 0 up, such as 0.001."
        )
    return amount


def _items(texts: Sequence[str] | None) -> tuple[str, ...]:
    """Parse options such as `A,B`, each of which may be repeated."""
    return tuple(dict.fromkeys(name.strip() for text in texts or () for name in text.split(",")))


def _by_dataset(texts: Sequence[str] | None) -> tuple[tuple[str, ...], dict[str, tuple[str, ...]]]:
    """Parse options such as `A,B` and `adlb=A,B`: return the common items, and each dataset's."""
    own: dict[str, list[str]] = {}
    for name, _, items in (text.partition("=") for text in texts or () if "=" in text):
        own.setdefault(name.strip().lower(), []).append(items)
    common = _items([text for text in texts or () if "=" not in text])
    return common, {name: _items(items) for name, items in own.items()}


def _assignments(
    option: str, texts: Sequence[str] | None, form: str = "COLUMN=VALUE, with a point in a decimal"
) -> dict[str, str]:
    """Parse options such as `A=1,B=2`, each of which may be repeated."""
    values: dict[str, str] = {}
    for text in _items(texts):
        name, _, value = map(str.strip, text.rpartition("="))
        if not name:
            raise CannotRun(f"{option} {text}: write {form}.")
        if values.setdefault(name, value) != value:
            raise CannotRun(f"{option} gives {name} two values. Keep one.")
    return values
