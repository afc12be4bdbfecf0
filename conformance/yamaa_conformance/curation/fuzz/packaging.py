"""Turns a spec into the YAML files that an adapter reads.

An example holds one whole spec, which is simple to shrink and to recognise. Its packaging says how
that spec is written, with these optional keys:

    dictionaries   each `dict` is in a file of its own
    layers         the seed that splits the spec into layers
    project        a project file that lists the spec, and perhaps its consumer
"""

from copy import deepcopy

from yamaa_conformance.catalogue.layout import PROJECT, SPEC
from yamaa_conformance.curation.fuzz import layers
from yamaa_conformance.curation.fuzz.places import Fields, parts_named

CONSUMER = "consumer.yaml"


def documents(spec: Fields, packaging: Fields) -> dict[str, Fields]:
    """Return the content of each YAML file, by its path."""
    files: dict[str, Fields] = {}
    if "project" in packaging:
        files[PROJECT] = packaging["project"]
        if has_consumer(packaging):
            files[CONSUMER] = _consumer(spec)
    if "dictionaries" in packaging:
        spec = deepcopy(spec)
        for number, mapping in enumerate(parts_named(spec, "mapping"), 1):
            if "dict" in mapping:
                path = f"dictionaries/terms{number}.yaml"
                files[path], mapping["dict"] = mapping["dict"], path
    if "layers" in packaging:
        return files | layers.split(spec, packaging["layers"])
    return files | {SPEC: spec}


def has_consumer(packaging: Fields) -> bool:
    return any(CONSUMER in listed for listed in parts_named(packaging, "specs"))


def _consumer(producer: Fields) -> Fields:
    """Return a spec that copies every column of the producer's dataset (SPEC-9)."""
    keys, columns = producer["keys"], producer["output"]["columns"]
    others = [name for name in columns if name not in keys]
    consumer = {
        "yamaa": "1.0",
        "type": "spec",
        "domain": "ADOUT",
        "keys": keys,
        "input": {"OUT": {"path": producer["output"]["path"], "schema": SPEC}},
        "output": {"path": "adout.csv", "columns": columns},
        "columns": [{"copy": {"dataset": "OUT", "columns": c}} for c in (keys, others) if c],
    }
    if "submission" in producer:
        for entry, mandatory in zip(consumer["columns"], (True, False), strict=False):
            entry["copy"]["submission"] = {"core": "Perm", "mandatory": mandatory}
        described = {"label": "Copy", "class": "ADAM OTHER", "structure": "As OUT"}
        consumer |= {"model": "ADaM", "submission": described | {"repeating": True}}
    return consumer
