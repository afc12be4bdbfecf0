"""Properties that declare the same dataset in another way."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace

from yamaa_conformance.curation.fuzz import layers
from yamaa_conformance.curation.fuzz.example import Example, InputTable
from yamaa_conformance.curation.fuzz.places import Fields, Place, locate, members_of, walk
from yamaa_conformance.curation.fuzz.properties.base import Property, is_core, unlayered
from yamaa_conformance.releases import releases_in
from yamaa_conformance.runner.answer import Answer


class Layering(Property):
    """Layers that compose to a spec give its dataset (LAYER-5 to LAYER-13)."""

    name = "layering"
    weight = 0.7

    def original(self, example: Example) -> Example | None:
        merges_output = self.release in releases_in(">=0.7")  # so stale decimals would stay
        if merges_output and layers.has_stale_output(example.spec, self.seed):
            return None
        return unlayered(example)

    def variant(self, original: Example, answer: Answer) -> Example:
        return replace(original, packaging=original.packaging | {"layers": self.seed})


class UnreadInput(Property):
    """An input that nothing reads changes nothing, even if its data is bad (LAYER-11)."""

    name = "unread-input"
    weight = 0.3
    keeps_report = True

    def variant(self, original: Example, answer: Answer) -> Example:
        unread = {"path": "input/spare.csv", "key": ["USUBJID"], "types": {"SEQ": "int"}}
        table = InputTable(["USUBJID", "SEQ"], [["S1", "1"], ["S1", "NA"], ["S9", None]])
        spec = original.spec | {"input": {"SPARE": unread} | original.spec["input"]}
        return replace(original, spec=spec, tables=original.tables | {"spare.csv": table})


class NamedWindows(Property):
    """A window gives the same result under a name as it does inline (WINDOW-1, WINDOW-2)."""

    name = "named-windows"
    weight = 1.5

    def original(self, example: Example) -> Example | None:
        return example if _inline_windows(example.spec) else None

    def variant(self, original: Example, answer: Answer) -> Example:
        spec = deepcopy(original.spec)
        names: dict[str, str] = {}  # equal windows share a name
        for place in _inline_windows(spec):
            owner, step = locate(spec, place)
            name = names.setdefault(repr(owner[step]), f"NAMED{len(names) + 1}")
            spec.setdefault("windows", {})[name], owner[step] = owner[step], name
        return replace(original, spec=spec)


def _inline_windows(spec: Fields) -> list[Place]:
    return [place for place, part in walk(spec) if place[-1] == "window" and isinstance(part, dict)]


class NamedLookups(Property):
    """A named intermediate reads what the same implicit join does (LOOKUP-1, LOOKUP-25)."""

    name = "named-lookups"
    weight = 4

    def original(self, example: Example) -> Example | None:
        # What a column reads decides which origins it may declare (SUB-19).
        return example if is_core(example) and any(_inline_lookups(example.spec)) else None

    def variant(self, original: Example, answer: Answer) -> Example:
        spec = deepcopy(original.spec)
        for number, place in enumerate(_inline_lookups(original.spec), 1):
            owner, step = locate(spec, place)
            steps = owner[step]["source"]
            dataset, field = steps.pop("variable").split(".")
            key = spec["input"][dataset]["key"]  # the column of that name copies the driver's field
            lookup = {"id": f"NAMED{number}", "dataset": dataset, "key": key, **steps}
            spec.setdefault("intermediates", []).append(lookup)
            owner[step] = f"NAMED{number}.{field}"
        return replace(original, spec=spec)


def _inline_lookups(spec: Fields) -> Iterator[Place]:
    """Yield the places of the `source` expressions that an intermediate can stand for."""
    drivers = {spec.get("base"), *(template["dataset"] for template in spec.get("rows", ()))}
    joined = spec["input"].keys() - drivers
    intermediates = {name for name, _, _ in members_of(spec.get("intermediates"))}
    for place, part in walk(spec):
        if not (isinstance(part, dict) and list(part) == ["source"]):
            continue
        source = part["source"]
        if (
            isinstance(source, dict)
            and source.get("variable", "").partition(".")[0] in joined
            and source.keys() & {"filter", "between", "keep"}  # LOOKUP-4 forbids a mere alias
            # LOOKUP-9 lets no intermediate's range read a driving intermediate.
            and source.get("between", {}).get("value", "").partition(".")[0] not in intermediates
        ):
            yield place
