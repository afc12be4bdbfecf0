"""Reads one collected item from a table of ODM items (NAME-7 to 13)."""

from yamaa_adapters.duckdb import sql
from yamaa_adapters.duckdb.compiler.candidates import Candidates, Probe
from yamaa_adapters.duckdb.compiler.context import Context, Operation
from yamaa_adapters.duckdb.compiler.relations import Fields
from yamaa_adapters.duckdb.compiler.scopes import Origin, Scope
from yamaa_adapters.duckdb.compiler.values import Value
from yamaa_adapters.duckdb.errors import Rejected
from yamaa_adapters.duckdb.model.formulas import Predicate
from yamaa_adapters.duckdb.model.nodes import NAME, Records, Text, Variable, walk
from yamaa_adapters.duckdb.model.spec import Dataset, Spec

_LEVELS = ("StudyEvent", "Form", "ItemGroup")
_REPEAT_KEYS = [f"{level}RepeatKey" for level in _LEVELS]
_HIERARCHY = ["StudyOID", "SubjectKey", *(f"{level}OID" for level in _LEVELS), *_REPEAT_KEYS]
FIELDS = [*_HIERARCHY, "MetaDataVersionOID", "ItemOID", "Value"]


class Oid(Text):
    pattern = "[!-~]+"


class Item(Text):
    pattern = rf"{NAME}\.[!-~]+"


class Odm(Operation, keyword="odm"):
    shorthand = "item"

    item: Item
    event: list[Oid] | None = None
    form: list[Oid] | None = None
    item_group: list[Oid] | None = None
    filter: Predicate | None = None

    @property
    def dataset(self) -> str:
        return str(self.written.get("item", "")).partition(".")[0]

    def variables(self) -> list[Variable]:
        return [Records.at(self.place, f"{self.dataset}.Value")]

    def compile(self, context: Context) -> Value:
        origin = self._origin(context.scope)
        probe = Probe(origin.keys, self.place, missing_matches=True)
        candidates = Candidates(context, origin.table, self.dataset, probe)
        wanted = {
            "ItemOID": [self.item.partition(".")[2]],
            "StudyEventOID": self.event,
            "FormOID": self.form,
            "ItemGroupOID": self.item_group,
        }
        tests = [
            sql.any_of(
                *(f"{candidates.fields[name].part('str')} = {sql.literal(oid)}" for oid in oids)
            )
            for name, oids in wanted.items()
            if oids is not None
        ]
        candidates.keep(sql.all_of(*tests))
        candidates.narrow(self.filter)
        chosen = candidates.choose([])
        context.pass_on(chosen.fault)
        message = f"several records hold {self.item}; narrow the read"
        several = f"{chosen.matches['Value']} > 1"
        context.fail(several, "odm_not_unique", context.scope.failure_phase, message)
        return chosen.fields["Value"]

    def _origin(self, scope: Scope) -> Origin:
        """Return the records that the row was built from (NAME-10)."""
        if self.dataset not in scope.planner.spec.input:
            raise Rejected("unknown_field", self.place, f"there is no input {self.dataset}")
        if scope.driver != self.dataset:
            message = f"it can be read only for a row that was built from {self.dataset}"
            raise Rejected("invalid_odm_context", self.place, message)
        if scope.origin and not scope.grouped:
            return scope.origin
        fields = scope.records[self.dataset].fields
        shared = {name: fields[name] for name in _HIERARCHY if name in fields}
        return Origin(scope.planner.table(self.dataset), shared)


def is_read_as_odm(spec: Spec, dataset: str) -> bool:
    return any(isinstance(part, Odm) and part.dataset == dataset for part in walk(spec))


def bind_fields(context: Context, dataset: Dataset, stored: Fields) -> Fields:
    """Return the fixed ODM fields, in any letter case. A vendor's own fields are left out."""
    fields = {}
    for name in FIELDS:
        matching = [value for other, value in stored.items() if other.lower() == name.lower()]
        if len(matching) != 1:
            condition = "odm_schema_field_ambiguous" if matching else "odm_schema_field_missing"
            raise Rejected(condition, dataset.place, f"it must have exactly one field {name}")
        [fields[name]] = matching
        if fields[name].types != ["str"]:
            raise Rejected("odm_schema_field_type", dataset.place, f"{name} must be stored as text")
        if name not in (*_REPEAT_KEYS, "Value"):
            missing = fields[name].is_missing
            context.fail(missing, "odm_schema_value_missing", "ingest", f"a record has no {name}")
    return fields
