"""The property that declared types are checked whatever the data."""

from copy import deepcopy
from dataclasses import replace

from yamaa_conformance.curation.fuzz.example import Example, InputTable
from yamaa_conformance.curation.fuzz.features import mixed_fields
from yamaa_conformance.curation.fuzz.generation.inputs import FIELDS
from yamaa_conformance.curation.fuzz.generation.values import KINDS, NUMBERS, TYPES
from yamaa_conformance.curation.fuzz.places import parts_named, words_in
from yamaa_conformance.curation.fuzz.properties.base import Property, is_core
from yamaa_conformance.releases import releases_in
from yamaa_conformance.runner.answer import Answer

_TYPE_CONDITIONS = {"incompatible_input_type", "incomparable_range_types", "incomparable_sources"}


class TypesBeforeData(Property):
    """A spec that is refused for its types is refused without records too (EXPR-14, LOOKUP-9)."""

    name = "types-before-data"
    weight = 1.5

    def original(self, example: Example) -> Example | None:
        """Give one field another type. Generated specs have no fault in their types."""
        read = words_in(example.spec | {"input": None}) - {"USUBJID", "SEQ"}
        fields = [name for name in FIELDS if name in read]
        fields.sort(key=lambda name: self.dice(name).random())
        if not is_core(example) or "odm.csv" in example.tables:
            return None
        field = next((name for name in fields if self._is_typed_early(example, name)), None)
        return self._retyped(example, field) if field else None

    def variant(self, original: Example, answer: Answer) -> Example | None:
        if not (answer.rejection and answer.rejection.condition in _TYPE_CONDITIONS):
            return None
        tables = {name: InputTable(table.header, []) for name, table in original.tables.items()}
        return replace(original, tables=tables)

    def is_decided(self, first: Answer, second: Answer) -> bool:
        """Return False if validation named another fault, which may come first."""
        refusal = second.rejection
        return refusal is None or refusal == first.rejection or refusal.phase != "validation"

    def _is_typed_early(self, example: Example, field: str) -> bool:
        """Return whether every use of the field must be checked before any record is read.

        FORMULA-5 fails a comparison only on values, until 0.9.0 extends that to filters. EXPR-14
        checks a mixed type value by value.
        """
        spec, carriers = example.spec, {field}
        for intermediate in spec.get("intermediates", ()):
            for name, derivation in intermediate.get("derivations", {}).items():
                if "type" not in words_in(derivation) and carriers & words_in(derivation):
                    carriers.add(name)
        predicates = parts_named(spec, "when", "flag", "require")
        if self.release not in releases_in(">=0.9"):
            predicates += parts_named(spec, "filter")
        return not carriers & (words_in(predicates) | mixed_fields(spec))

    def _retyped(self, example: Example, field: str) -> Example:
        dice, old_type = self.dice(f"type of {field}"), KINDS[FIELDS[field]].type
        alike = NUMBERS if old_type in NUMBERS else (old_type,)
        new_type = dice.choice([type_ for type_ in TYPES if type_ not in alike])
        spec, tables = deepcopy(example.spec), deepcopy(example.tables)
        for declaration in spec["input"].values():
            table = tables[declaration["path"].removeprefix("input/")]
            if field in table.header:
                declaration.setdefault("types", {})[field] = new_type
                for row in table.rows:
                    row[table.header.index(field)] = KINDS[new_type].value(dice)
        return replace(example, spec=spec, tables=tables)
