"""The property that names carry no meaning."""

import re
from dataclasses import replace
from typing import Any

from yamaa_conformance.curation.fuzz.example import Example, InputTable
from yamaa_conformance.curation.fuzz.places import members_of
from yamaa_conformance.curation.fuzz.properties.base import Property, is_core, unlayered
from yamaa_conformance.runner.answer import Answer

_NEW_NAMES = [
    *("a", "A", "aval", "Aval", "AVAL", "a_1", "_", "_1", "__row", "e1", "x" * 70),
    *("DATE", "DATETIME", "CASE", "END", "OVER", "SUM", "abs", "str_contains"),  # FORMULA-2
    *("select", "order", "group", "table", "rowid", "index", "column0", "main"),  # SQL
    *("NA", "NaN", "inf", "None", "NO", "on", "T", "self", "__class__"),  # YAML, R and Python
    *("value", "source", "key", "keys", "input", "columns", "output"),  # a spec's own fields
]
_NAME = re.compile(r"(?<!\bIT\.)\b\w+")  # IT.TERM is the OID of an ODM item
_NOT_NAMES = {"form"}  # FO.LB is the OID of an ODM form


class Renaming(Property):
    """Other names for inputs, fields, lookups and columns change no value (NAME-3, FORMULA-2)."""

    name = "renaming"

    def original(self, example: Example) -> Example | None:
        # A submission restricts names, and the split into layers depends on them.
        return unlayered(example) if is_core(example) else None

    def variant(self, original: Example, answer: Answer) -> Example:
        names = self._new_names(original)
        tables = {
            file: InputTable(_renamed(table.header, names), table.rows)
            for file, table in original.tables.items()
        }
        return replace(original, spec=_renamed(original.spec, names), tables=tables)

    def expected(self, original: Example, answer: Answer) -> Answer:
        names, path = self._new_names(original), original.spec["output"]["path"]
        if path not in answer.files:
            return answer
        header, line_end, records = answer.files[path].partition(b"\n")
        header = _renamed(header.decode("latin-1"), names).encode("latin-1")
        return replace(answer, files={path: header + line_end + records}, host_table=None)

    def _new_names(self, example: Example) -> dict[str, str]:
        new_names: dict[str, str] = {}
        for name in sorted(_declared_names(example)):
            dice = self.dice(name)
            new_name = dice.choice(_NEW_NAMES)
            while new_name in new_names.values():
                new_name += dice.choice("aA_1")
            new_names[name] = new_name
        return new_names


def _declared_names(example: Example) -> set[str]:
    spec = example.spec
    sections = [spec.get(name) for name in ("input", "intermediates", "windows", "columns")]
    sections += [each.get("derivations") for each in spec.get("intermediates", ())]
    fields = (table.header for file, table in example.tables.items() if file != "odm.csv")
    return {str(name) for each in sections for name, _, _ in members_of(each)}.union(*fields)


def _renamed(part: Any, names: dict[str, str]) -> Any:
    """Replace whole words. No generated text or pattern holds a generated name."""
    if isinstance(part, dict):
        return {
            names.get(key, key): member if key in _NOT_NAMES else _renamed(member, names)
            for key, member in part.items()
        }
    if isinstance(part, list):
        return [_renamed(member, names) for member in part]
    if isinstance(part, str):
        return _NAME.sub(lambda word: names.get(word[0], word[0]), part)
    return part
