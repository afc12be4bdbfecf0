"""Checks the rules that tie a spec's root fields together."""

from yamaa_adapters.duckdb.errors import Rejected
from yamaa_adapters.duckdb.model.checks import NotMissing, Unique, Verification
from yamaa_adapters.duckdb.model.nodes import Variable, variables_in, walk
from yamaa_adapters.duckdb.model.selection import refuse_repeats
from yamaa_adapters.duckdb.model.spec import SELF, Spec
from yamaa_adapters.duckdb.model.submission import ColumnMetadata, DatasetMetadata
from yamaa_adapters.duckdb.operations.odm import is_read_as_odm


def check_declarations(spec: Spec) -> None:
    _check_names(spec)
    _check_metadata(spec)
    _check_output(spec)
    _check_keys(spec)
    _check_row_construction(spec)
    _check_verifications(spec)
    _check_odm_inputs(spec)


def _check_metadata(spec: Spec) -> None:
    """Reject reserved keys in `metadata` (SUB-2). This applies to every spec."""
    in_a_dataset = DatasetMetadata.fields_in(spec.release).keys()
    # yamaa reserves `origin`, the field's earlier name, in place of `origins`.
    in_a_column = ColumnMetadata.fields_in(spec.release).keys() - {"origins"} | {"origin"}
    for node in [spec, *spec.column.values()]:
        for key in node.written.get("metadata") or {}:
            if key in (in_a_dataset if node is spec else in_a_column):
                message = f"{key} belongs under `submission`; move or rename it"
                raise node.reject("reserved_metadata_key", "metadata", message)


def _check_names(spec: Spec) -> None:
    refuse_repeats(
        [spec.domain, *spec.input, *(i.id for i in spec.intermediates or [])],
        "duplicate_identifier",
    )
    for name in spec.input:
        if name == SELF:
            raise Rejected("duplicate_identifier", name.place, "SELF names the completed rows")


def _check_output(spec: Spec) -> None:
    output = spec.output
    ordered = [term.variable for term in output.order_by or []]
    refuse_repeats(output.columns, "duplicate_identifier")
    refuse_repeats(ordered, "duplicate_order_term")
    for name in [*output.columns, *ordered, *spec.keys]:
        if name not in spec.column:
            raise Rejected("undeclared_column", name.place, f"{name} is not among `columns`")
    if output.decimals is not None and not 0 <= output.decimals <= 18:
        raise output.reject("invalid_field_type", "decimals", "give a number from 0 to 18")


def _check_keys(spec: Spec) -> None:
    if not spec.keys:
        raise spec.reject("invalid_field_type", "keys", "name at least one column")
    refuse_repeats(spec.keys, "duplicate_identifier")
    for name in spec.keys:
        if name not in spec.output.columns:
            raise Rejected("internal_column_in_keys", name.place, f"add {name} to `output.columns`")


def _check_row_construction(spec: Spec) -> None:
    if (spec.base and spec.base not in spec.input) or not (spec.rows or spec.drivers):
        raise spec.reject("driver_unavailable", "base", "name the input that the rows come from")
    if spec.filter and spec.rows:
        raise spec.reject("conflicting_row_construction", "filter", "move it into a row template")
    for variable in variables_in(spec.filter):
        if not variable.qualifier:
            message = f"the root filter runs before any column; write {spec.default_driver}.FIELD"
            raise Rejected("phase_boundary", variable.place, message)

    for template in spec.rows or []:
        driver = spec.driver_of(template)
        if driver not in spec.input and driver not in spec.intermediate:
            raise template.reject("driver_unavailable", "dataset", "name an input or intermediate")
        for variable in template.group_by or []:
            if variable.qualifier != driver:
                raise Rejected("unknown_field", variable.place, f"group by a field of {driver}")
        for name in template.derivations or {}:
            if name not in spec.column:
                raise Rejected("undeclared_column", name.place, f"{name} is not among `columns`")


def _check_odm_inputs(spec: Spec) -> None:
    for name, dataset in spec.input.items():
        for field in ("types", "schema", "ordinal"):
            if field in dataset.written and is_read_as_odm(spec, name):
                message = "an ODM input's fields are fixed text"
                raise dataset.reject("odm_schema_field_type", field, message)


def _check_verifications(spec: Spec) -> None:
    for owner in [spec, *spec.column.values(), *spec.intermediate.values()]:
        checks = owner.written.get("verifications") or []
        ids = [Variable.at(check.id.place, check.id) for check in checks if check.id]
        refuse_repeats(ids, "duplicate_identifier")
    for check in walk(spec):
        if (
            isinstance(check, Verification)
            and check.severity == "warning"
            and not spec.output.report
        ):
            raise check.reject("missing_report", "severity", "a warning needs `output.report`")

    restated: list[Verification] = [
        check
        for check in spec.verifications or []
        if isinstance(check, Unique) and set(map(str, check.columns)) == set(map(str, spec.keys))
    ]
    for key in spec.keys:
        restated += [c for c in spec.column[key].verifications or [] if isinstance(c, NotMissing)]
    if restated:
        raise Rejected("redundant_declaration", restated[0].place, "`keys` demands this already")
