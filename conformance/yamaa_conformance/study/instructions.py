"""Turns what a user typed into the policy for each pair of datasets."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from pathlib import Path
from typing import cast, get_args

from yamaa_conformance.catalogue.outline import Outline, read_outline
from yamaa_conformance.datasets.table import ColumnType, StoredType
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.judge.policy import EVERY_NUMBER, STUDY, Attributes, Margin, Policy, Spelling
from yamaa_conformance.judge.values import number
from yamaa_conformance.support.documents import read_yaml

_LARGEST_TOLERANCE = 1e100


@dataclass(frozen=True)
class Instructions:
    policy: Policy
    """Its keys and types take precedence over a spec's."""
    keys: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """By the dataset's name, in lower case."""
    specs: Mapping[str, Outline] = field(default_factory=dict)
    """Also by the dataset's name."""
    ignore_name_case: bool = False

    def for_dataset(self, name: str, columns: Collection[str]) -> Policy:
        given = replace(self.policy, keys=self.keys.get(name.lower()) or self.policy.keys)
        return policy_for(columns, given, self.specs.get(name.lower(), Outline()))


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


def read_policy(
    keys: Sequence[str] | None,
    types: Sequence[str] | None,
    tolerance: Sequence[str] | None,
    relative_tolerance: Sequence[str] | None,
    ignore_formatting: bool,
    ignore_attributes: bool,
) -> Policy:
    """Build the policy from the command-line options of the same names."""
    return study_policy(
        _items(keys),
        _assignments("--types", types),
        _assignments("--tolerance", tolerance),
        _assignments("--relative-tolerance", relative_tolerance),
        ignore_formatting,
        ignore_attributes,
    )


def study_policy(
    keys: Iterable[str],
    types: Mapping[str, str],
    absolute: Mapping[str, object],
    relative: Mapping[str, object],
    ignore_formatting: bool,
    ignore_attributes: bool,
) -> Policy:
    """Return STUDY with the user's keys, types and tolerances, after checking them."""
    known = get_args(ColumnType)
    for name, text in types.items():
        if text not in known:
            raise CannotRun(f"{text!r} is no type for {name}. Write one of {', '.join(known)}.")
    margins = {
        name: Margin(_amount(name, absolute.get(name, 0)), _amount(name, relative.get(name, 0)))
        for name in [*absolute, *relative]
    }
    return replace(
        STUDY,
        keys=tuple(dict.fromkeys(keys)),
        types=cast(dict[str, StoredType], dict(types)),
        margins=margins,
        spelling=Spelling.IGNORED if ignore_formatting else STUDY.spelling,
        attributes=Attributes.TYPES if ignore_attributes else STUDY.attributes,
    )


def keys_by_dataset(texts: Iterable[str]) -> dict[str, tuple[str, ...]]:
    """Parse options such as `adlb=USUBJID,LBSEQ`."""
    parts = (text.partition("=") for text in texts)
    return {name.strip().lower(): _items([keys]) for name, _, keys in parts}


def read_specs(paths: Sequence[Path], only_dataset: str | None) -> dict[str, Outline]:
    """Read specs by the name of their dataset. Among several, each is for the one it writes."""
    specs: dict[str, Outline] = {}
    for path in paths:
        read_yaml(path)  # an outline passes over a broken file in silence
        outline = read_outline(path)
        if not outline.keys and not outline.types:
            raise CannotRun(f"{path} names no keys and no columns. Give a yamaa spec.")
        name = (only_dataset or (outline.output or path).stem).lower()
        if specs.setdefault(name, outline) != outline:
            raise CannotRun(f"{path} is a second spec for {name}. Give one --spec a dataset.")
    return specs


def _amount(name: str, written: object) -> Fraction:
    amount = number(str(written))
    if amount is None or not 0 <= amount <= _LARGEST_TOLERANCE:
        raise CannotRun(
            f"{written!r} is no tolerance for {name}. Write a number from 0 up, such as 0.001."
        )
    return amount


def _items(texts: Sequence[str] | None) -> tuple[str, ...]:
    """Parse options such as `A,B`, each of which may be repeated."""
    return tuple(dict.fromkeys(name.strip() for text in texts or () for name in text.split(",")))


def _assignments(option: str, texts: Sequence[str] | None) -> dict[str, str]:
    """Parse options such as `A=1,B=2`, each of which may be repeated."""
    values: dict[str, str] = {}
    for text in _items(texts):
        name, _, value = map(str.strip, text.rpartition("="))
        if not name:
            raise CannotRun(f"{option} {text}: write COLUMN=VALUE, with a point in a decimal.")
        if values.setdefault(name, value) != value:
            raise CannotRun(f"{option} gives {name} two values. Keep one.")
    return values
