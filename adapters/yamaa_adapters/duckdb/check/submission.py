"""Checks the rules of submission metadata that need only the spec itself (SUB-23).

Until a spec has dataset metadata, its column metadata may be incomplete. SUB-10 says this about
`core`, and yamaa extends it to the rules on which columns take a length.
"""

from typing import get_args

from yamaa_adapters.duckdb.check.origins import check_origins, refuse_conflicts
from yamaa_adapters.duckdb.check.value_level import check_entries
from yamaa_adapters.duckdb.errors import Rejected
from yamaa_adapters.duckdb.model.checks import MaxLength, NotMissing
from yamaa_adapters.duckdb.model.nodes import walk
from yamaa_adapters.duckdb.model.spec import Column, Spec
from yamaa_adapters.duckdb.model.submission import (
    SAS_FORMATS,
    ColumnMetadata,
    Comment,
    DatasetMetadata,
    Definition,
    IsoForm,
    Method,
    ValueEntry,
)

_DATA_TYPES = {
    "str": ("text", "URI", *get_args(IsoForm)),
    "int": ("integer",),
    "float": ("float",),
}
_RECEIVED: dict[type, tuple[str, ...]] = {
    DatasetMetadata: ("artifact", "codelists"),
    ColumnMetadata: ("key_sequence", "has_no_data", "omitted", "order"),
    ValueEntry: ("key_sequence", "has_no_data", "oid", "name", "where_oid"),
    Method: ("oid",),
    Comment: ("oid",),
}


def check_submission(spec: Spec) -> None:
    described = [(c, c.submission) for c in spec.column.values() if c.submission]
    if (spec.submission or described) and not spec.model:
        message = "submission metadata needs one: SDTM, SEND or ADaM"
        raise spec.reject("missing_required_field", "model", message)
    _check_non_standard(spec)
    if spec.is_reproduced:  # it is checked when a document composes it
        return
    _refuse_received_fields([spec.submission, *(metadata for _, metadata in described)])
    for _, metadata in described:
        refuse_conflicts(metadata)
    for column, metadata in described:
        _refuse_restated_presence(spec, column, metadata)
    _check_dataset(spec)
    for column, metadata in described:
        require_output_column(spec, column, metadata)
        check_entries(spec, column, metadata)
        for declared in metadata.definitions:
            merged = metadata.merged(declared)
            _check_data_type(spec, column, merged)
            _check_lengths(spec, column, merged)
            _check_designation(spec, column, merged)
            check_origins(spec, column, metadata, declared)


def require_output_column(spec: Spec, column: Column, metadata: ColumnMetadata) -> None:
    if column.name not in spec.output.columns:
        message = f"list {column.name} in `output.columns`, or give it no metadata"
        raise Rejected("submission_not_output_column", metadata.place, message)


def _check_non_standard(spec: Spec) -> None:
    """Check that a non-standard dataset is SDTM or SEND, and names no guide (SUB-4, 5)."""
    if (dataset := spec.submission) and dataset.non_standard:
        if spec.model == "ADaM":
            message = "only an SDTM or SEND dataset is non-standard"
            raise dataset.reject("value_not_permitted", "non_standard", message)
        if dataset.standard:
            message = "a non-standard dataset follows no guide"
            raise dataset.reject("value_not_permitted", "standard", message)


def _refuse_received_fields(metadata: object) -> None:
    """Reject, in validated metadata, the fields that record a received document (DEFINE-30)."""
    for part in walk(metadata):
        for field in _RECEIVED.get(type(part), ()):
            if field in part.written:
                message = "only the metadata of a received document declares it; see `mode`"
                raise part.reject("value_not_permitted", field, message)


def _check_dataset(spec: Spec) -> None:
    if not (dataset := spec.submission):
        return
    if dataset.reference_data and dataset.repeating:
        message = "reference data does not repeat"
        raise dataset.reject("reference_data_repeating_conflict", "repeating", message)
    if dataset.is_tabulation == (spec.model == "ADaM"):
        raise dataset.reject("value_not_permitted", "class", f"{spec.model} has no such class")
    if dataset.domain and spec.model == "ADaM":
        raise dataset.reject("value_not_permitted", "domain", "ADaM has no domains")
    for name in spec.output.columns if dataset.is_tabulation else []:
        if spec.column[name].type in ("datetime", "time"):
            message = f"{spec.model} carries a date and time as str, with a `data_type`"
            raise spec.column[name].reject("value_not_permitted", "type", message)


def _check_data_type(spec: Spec, column: Column, definition: Definition) -> None:
    """Check that the data type and display format suit the column's type (SUB-6, SUB-25)."""
    is_adam = spec.model == "ADaM"
    admitted = _DATA_TYPES.get(column.type) or ["integer" if is_adam else column.type]
    if definition.data_type not in (None, *admitted):
        message = f"in {spec.model}, a {column.type} column is one of: {', '.join(admitted)}"
        raise definition.reject("submission_data_type_not_admitted", "data_type", message)
    if definition.inventory_vocabulary and column.type != "str":
        message = "the names of datasets are text"
        raise definition.reject(
            "submission_data_type_not_admitted", "inventory_vocabulary", message
        )
    fixed = SAS_FORMATS.get(column.type) if is_adam else None
    if fixed and definition.display_format not in (None, fixed):
        message = f"an ADaM {column.type} is displayed as {fixed}"
        raise definition.reject("value_not_permitted", "display_format", message)


def _check_lengths(spec: Spec, column: Column, definition: Definition) -> None:
    """Check lengths and significant digits (SUB-7, SUB-8)."""
    for field, least in [("length", 1), ("significant_digits", 0)]:
        if definition.written.get(field, least) < least:
            raise definition.reject("submission_length_invalid", field, f"it is at least {least}")
    bounds = [check.max for check in column.verifications or [] if isinstance(check, MaxLength)]
    if column.type == "str" and definition.length and set(bounds) - {definition.length}:
        message = "it differs from the column's `max_length` verification"
        raise definition.reject("declared_length_conflict", "length", message)

    if not spec.submission:
        return
    is_text = column.type == "str" and definition.data_type in (None, "text")
    may_be_measured = spec.release.text_length_may_be_omitted  # its section decides
    for field, applies, is_derived in [
        (
            "length",
            is_text or column.type in ("int", "float"),
            is_text and (bounds or may_be_measured),
        ),
        ("significant_digits", column.type == "float", False),
    ]:
        if field in definition.written and not applies:
            message = "this data type takes none"
            raise definition.reject("submission_length_not_applicable", field, message)
        if field not in definition.written and applies and not is_derived:
            raise definition.reject("submission_length_missing", field, "this data type needs it")


def _check_designation(spec: Spec, column: Column, definition: Definition) -> None:
    """Check `core`, `mandatory` and `role` (SUB-9, SUB-10)."""
    is_adam, conflict = spec.model == "ADaM", "core_mandatory_conflict"
    if definition.core == ("Exp" if is_adam else "Cond"):
        raise definition.reject(conflict, "core", f"{spec.model} has no {definition.core}")
    if column.name in spec.keys and definition.mandatory is False:
        raise definition.reject("value_not_permitted", "mandatory", "a key is mandatory")
    if not is_adam and definition.core == "Req" and definition.mandatory is False:
        raise definition.reject(conflict, "mandatory", f"in {spec.model}, Req is mandatory")
    for field in ["core", "mandatory"] if is_adam else ["core"]:
        if spec.submission and field not in definition.written:
            raise definition.reject(
                conflict, field, f"a column of an {spec.model} dataset needs it"
            )
    if is_adam and definition.role:
        raise definition.reject("value_not_permitted", "role", "ADaM has no roles")


def _refuse_restated_presence(spec: Spec, column: Column, metadata: ColumnMetadata) -> None:
    """Reject a `not_missing` check on a column that is already mandatory (SUB-11)."""
    if all(metadata.merged(d).is_mandatory(spec.submission) for d in metadata.definitions):
        for check in column.verifications or []:
            if isinstance(check, NotMissing):
                message = f"{column.name} is mandatory, which demands this already"
                raise Rejected("redundant_declaration", check.place, message)
