"""Provides `compare_datasets`, which does for Python programs what `compare` does."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

import pandas
import pyarrow

from yamaa_conformance.datasets.options import SIDES, ReadOptions, options_by_side
from yamaa_conformance.datasets.reading import read_dataset
from yamaa_conformance.study.comparison import check_names, compare_study_tables
from yamaa_conformance.study.findings import Findings
from yamaa_conformance.study.folders import dataset_name
from yamaa_conformance.study.instructions import Instructions, read_specs, study_policy


def compare_datasets(
    expected: str | os.PathLike[str] | pandas.DataFrame,
    actual: str | os.PathLike[str] | pandas.DataFrame,
    *,
    keys: str | Sequence[str] = (),
    types: Mapping[str, str] | None = None,
    spec: str | os.PathLike[str] | None = None,
    tolerance: Mapping[str, float] | None = None,
    relative_tolerance: Mapping[str, float] | None = None,
    rename: Mapping[str, str] | None = None,
    columns: str | Sequence[str] = (),
    ignore_formatting: bool = False,
    ignore_attributes: bool = False,
    ignore_name_case: bool = False,
    ignore_column_order: bool = False,
    ignore_value_case: bool = False,
    ignore_outer_blanks: bool = False,
    separator: str | tuple[str, str] = ReadOptions.separator,
    encoding: str | tuple[str, str] = "",
    missing: str | Sequence[str] = (),
    decimal: str | tuple[str, str] = ReadOptions.decimal,
    date_format: str | tuple[str, str] = "",
) -> pandas.DataFrame:
    """Return every difference between two datasets, one per row. Equal ones give no rows.

    Each dataset is a file or a frame, which is left as it was. The options are those of
    `yamaa-conformance compare`; a pair of values has one for each side. With a define.xml
    as `spec`, one side must be a file that is named after its dataset.
    Bad input raises `CannotRun`.

    The columns are `kind`, `column`, `key.NAME` for each key (`key.#`, the row's number, without
    keys), `expected` and `actual` as text, and `difference` as a float.

    >>> compare_datasets("adsl.xpt", adsl, keys=["USUBJID"], tolerance={"BMI": 1e-9}).empty
    True
    """
    policy = study_policy(
        _listed(keys),
        types or {},
        tolerance or {},
        relative_tolerance or {},
        rename or {},
        _listed(columns),
        ignore_formatting=ignore_formatting,
        ignore_attributes=ignore_attributes,
        ignore_name_case=ignore_name_case,
        ignore_column_order=ignore_column_order,
        ignore_value_case=ignore_value_case,
        ignore_outer_blanks=ignore_outer_blanks,
    )
    sides = [
        side if isinstance(side, pandas.DataFrame) else Path(side) for side in (expected, actual)
    ]
    names = [dataset_name(side) for side in sides if isinstance(side, Path)] or ["a data frame"]
    specs = read_specs([Path(spec)] if spec else [], names, alone=True)
    both_options = options_by_side(
        _by_side(separator),
        _by_side(encoding),
        _listed(missing),
        _by_side(decimal),
        _by_side(date_format),
    )
    wanted, found = map(read_dataset, sides, both_options)
    narrowed = Instructions(policy, specs=specs).for_dataset(names[0], wanted.names + found.names)
    comparison = compare_study_tables(wanted, found, narrowed)
    check_names([comparison], policy)
    findings = Findings.of("", comparison)
    table = pyarrow.Table.from_batches(findings.batches(), findings.schema)
    frame: pandas.DataFrame = table.drop_columns("waiver").flatten().to_pandas()
    return frame


def _listed(value: str | Sequence[str]) -> Sequence[str]:
    return [value] if isinstance(value, str) else value


def _by_side(value: str | tuple[str, str]) -> list[str]:
    pair = (value, value) if isinstance(value, str) else value
    return [f"{side}={each}" for side, each in zip(SIDES, pair, strict=True)]
