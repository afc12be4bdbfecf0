"""Tests against yamaa's own schema that a change to any field changes the mapping spec."""

import json

import pytest

from yamaa_conformance.study.mapping.descriptions import SpecFile, describe_specs

yamaa = pytest.importorskip("yamaa")
DEFINITIONS = json.loads(yamaa.schema("spec"))["$defs"]

# Two values for each type that has a grammar, or that would otherwise nest without end.
SAMPLES = {
    **dict.fromkeys(["variable", "expression", "function_arg", "odm_item"], ("S.A", "S.B")),
    "predicate": ("S.A = 1", "S.B = 1"),
    "aggregate_expression": ("SUM(S.A)", "MAX(S.A)"),
    "string": ("a", "b"),
    "integer": (1, 2),
    "number": (1.5, 2.5),
    "boolean": (False, True),
}
# Fields that another field displaces, as the language has it.
DISPLACED = {
    "nearest": ["keep", "order_by"],
    "inner_join": ["keep", "order_by", "nearest", "absent", "require_match"],
    "require_match": ["absent"],
    "piece": ["start"],
}
# Those of the root that shape the resolved spec, or that have a place of their own.
ROOT = {"yamaa", "type", "parent", "include", "clear", "windows", "columns", "input"}
ROOT |= {"intermediates", "rows", "verifications", "output", "base"}


def resolve(schema):
    while "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        if name in SAMPLES:
            return {"enum": SAMPLES[name]}
        schema = DEFINITIONS[name]
    if "anyOf" in schema:  # the form with the most to say
        forms = [resolve(form) for form in schema["anyOf"]]
        return max(forms, key=lambda f: (len(f.get("properties", ())), f.get("type") == "object"))
    return schema


def samples(schema):
    """Yield pairs of values that differ in one field alone, each with the path of that field."""
    schema = resolve(schema)
    if "properties" in schema:
        fields = {name: list(samples(field)) for name, field in schema["properties"].items()}
        for name, pairs in fields.items():
            rest = surroundings(fields, name)
            for path, one, other in pairs:
                yield (name, *path), rest | {name: one}, rest | {name: other}
    elif schema.get("type") == "array":
        yield from ((path, [one], [other]) for path, one, other in samples(schema["items"]))
    elif schema.get("type") == "object":
        entries = samples(schema["additionalProperties"])
        yield from ((path, {"K": one}, {"K": other}) for path, one, other in entries)
    else:
        type_ = schema.get("type")
        first, *others = schema.get("enum") or SAMPLES[type_[0] if type(type_) is list else type_]
        yield from (((f"={other}",), first, other) for other in others)


def surroundings(fields, name):
    """Return the other fields, set so that this one applies."""
    rest = {other: pairs[0][1] for other, pairs in fields.items()}
    rest = {other: value for other, value in rest.items() if name not in DISPLACED.get(other, [])}
    if "to" in rest and name == "delimiters":
        rest["to"] = "proper"
    if "part" in rest and name == "seconds_collected":
        rest["part"] = "time"
    if "days" in rest and name in ("amount", "unit"):
        rest["type"] = "datetime"
    return rest


def spec(column=None, **root):
    columns = [
        {"name": "K", "type": "str", "derivation": "D.K"},
        {"name": "X", "type": "str", "derivation": "S.A"} | (column or {}),
    ]
    inputs = {name: {"path": "absent.csv", "key": ["K"]} for name in ("D", "S", "a", "b")}
    header = {"yamaa": "1.0", "type": "spec", "domain": "XX", "keys": ["K"], "base": "D"}
    output = {"path": "xx.csv", "columns": ["K", "X"]}
    return header | {"input": inputs, "output": output, "columns": columns} | root


def places():
    """Yield each part of the language: its name, its schema, and how to put it in a spec."""

    def keyworded(definition, place):
        for keyword, schema in DEFINITIONS[definition]["properties"].items():
            yield f"{definition}.{keyword}", schema, lambda v, k=keyword: place({k: v})

    def without(definition, *names):
        fields = DEFINITIONS[definition]["properties"]
        return {"properties": {name: fields[name] for name in fields if name not in names}}

    def lookup(fields):
        fields = {"id": "L", "dataset": "S", "key": ["K"]} | fields
        return spec({"derivation": "L.A"}, intermediates=[fields])

    def template(fields):
        return spec(rows=[fields | {"derivations": {"X": fields["derivations"]["K"]}}])

    def dataset(fields):
        return spec(input=spec()["input"] | {"S": fields})

    def output(fields):
        return spec(output=spec()["output"] | fields)

    yield from keyworded("operation", lambda v: spec({"derivation": v}))
    yield from keyworded("column_verification_entry", lambda v: spec({"verifications": [v]}))
    yield from keyworded("dataset_verification", lambda v: spec(verifications=[v]))
    yield from keyworded("intermediate_verification", lambda v: lookup({"verifications": [v]}))
    yield "column", without("column_class", "name", "verifications"), spec
    yield "lookup", without("intermediate_class", "id", "verifications"), lookup
    yield "template", DEFINITIONS["row_class"], template
    yield "input", DEFINITIONS["dataset_class"], dataset
    yield "output", without("output_class", "columns"), output
    yield "root", without("root_class", *ROOT), lambda v: spec(**v)


PLACES = list(places())


@pytest.fixture(scope="module")
def described(tmp_path_factory):
    folder, paths, fields = tmp_path_factory.mktemp("vocabulary"), {}, {}
    for name, schema, place in PLACES:
        for path, *pair in samples(schema):
            texts = [json.dumps(place(value)) for value in pair]
            files = [paths.setdefault(text, folder / f"{len(paths)}.yaml") for text in texts]
            fields.setdefault(name, []).append((".".join(path), *files))
    for text, path in paths.items():
        path.write_text(text)
    files = list(paths.values())
    return fields, dict(zip(files, describe_specs([*map(SpecFile, files)]), strict=True))


def wording(found):
    assert found.mapping.reason is None
    rows = (row for table in found.mapping.tables for row in table.rows)
    return [row for row in rows if row[0] != "Not valid"]


@pytest.mark.parametrize("name", [name for name, _, _ in PLACES])
def test_no_field_of_the_schema_is_ignored(described, name):
    fields, found = described
    ignored = [path for path, a, b in fields[name] if wording(found[a]) == wording(found[b])]
    assert ignored == []
