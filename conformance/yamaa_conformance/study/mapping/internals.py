"""Extends a variable's rule with the rules of the internal variables that it reads."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from yamaa_conformance.study.mapping.rules import RuleWriter
from yamaa_conformance.study.mapping.scope import SELF, Scope, walk
from yamaa_conformance.study.mapping.selection import lookup_note
from yamaa_conformance.study.mapping.variables import VariableDescription
from yamaa_conformance.study.mapping.words import VariableName, listed

_MOST_RULES_SHOWN = 8
_LISTS_OF_NAMES = ("key", "group_by", "columns")
_RECORDS_FIELDS = ("lower", "upper")


class Internals:
    """A spec's internal variables: the columns that it derives but does not write."""

    def __init__(self, scope: Scope, variables: Mapping[str, VariableDescription]) -> None:
        self.scope, self.variables = scope, variables
        self.reads = {name: self._read(v.rule, v.derivations) for name, v in variables.items()}
        keyed = (lookup for lookup in scope.spec["intermediates"] if "key" in lookup)
        self.lookup_notes = [lookup_note(lookup, RuleWriter(scope).operand) for lookup in keyed]

    def explain(self, rule: str, part: Any) -> str:
        """Return the rule of a part of the spec, then that of each internal variable it needs."""
        needed = self._read(rule, part)
        for name in needed:  # the list grows, so that the nearest come first
            needed += [each for each in self.reads[name] if each not in needed]
        text = rule
        for name in needed[:_MOST_RULES_SHOWN]:
            own = self.variables[name].rule
            for note in self.lookup_notes:  # a cell says once which record a lookup takes
                own = own.replace(f" {note}", "") if note in text else own
            text += f"\n{name} (internal): " + own.replace("\n", "\n  ")
        if others := needed[_MOST_RULES_SHOWN:]:
            shown = others if len(others) <= _MOST_RULES_SHOWN else ["the rest"]
            text += f"\nSee Internal variables for {listed(shown)}."
        return text

    def _read(self, rule: str, part: Any) -> list[str]:
        """Return the internal variables that the part reads, in the order that its rule has."""
        read = self.variables.keys() & set(self._names(part, set())) if self.variables else set()
        return [word for word in dict.fromkeys(re.findall(r"\w+", rule)) if word in read]

    def _names(self, part: Any, seen: set[str]) -> Iterator[str]:
        """Yield the variables of this dataset that the part reads, even to match a record."""
        if isinstance(part, VariableName):
            qualifier, _, name = part.rpartition(".")
            lookup = self.scope.lookup(qualifier) or {}
            if qualifier in ("", SELF) or lookup.get("dataset") == SELF or self._is_own(part):
                yield name
            if qualifier not in seen and qualifier != self.scope.driver:
                seen.add(qualifier)
                matched = lookup or self.scope.input(qualifier)
                yield from self._names({**matched, "columns": []}, seen)
                if lookup.get("dataset") == SELF:  # its key names this dataset's variables
                    yield from lookup["key"] if isinstance(lookup.get("key"), dict) else ()
        elif isinstance(part, list):
            for member in part:
                yield from self._names(member, seen)
        elif isinstance(part, dict):
            # In a derived field, a bare name is a field of the record.
            derived = part.get("derivations", {})
            yield from (each.rpartition(".")[2] for each in walk(derived) if self._is_own(each))
            for field, member in part.items():
                if field in _LISTS_OF_NAMES and isinstance(member, list):
                    yield from member
                elif field != "derivations" and field not in _RECORDS_FIELDS:
                    yield from (name for name in self._names(member, seen) if name not in derived)

    def _is_own(self, part: Any) -> bool:
        """Return whether the part is a name such as ADSL.AGE in the spec of ADSL."""
        domain = self.scope.spec["domain"]
        is_qualified = isinstance(part, VariableName) and part.qualifier == domain
        return is_qualified and not self.scope.input(domain)
