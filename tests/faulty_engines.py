"""yamaa with one fault, for each property of `fuzz`. Usage: python faulty_engines.py FAULT"""

import sys
from contextlib import contextmanager
from pathlib import Path

import pyarrow.parquet
import yaml

from yamaa_adapters.python import run
from yamaa_adapters.serving import serve

REFUSED = {"outcome": "rejected", "phase": "ingest", "condition": "field_parse_failed"}


@contextmanager
def restored(folder):
    """Undo changes to the files, since to leave an input changed is another fault."""
    files = {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    yield
    for path, content in files.items():
        path.write_bytes(content)


def run_edited(request, folder, old, new, section):
    """Run the spec with a text replaced in one of its sections."""
    with restored(folder):
        before, start, rest = (folder / "spec.yaml").read_text().partition(f"\n{section}:")
        (folder / "spec.yaml").write_text(before + start + rest.replace(old, new))
        return run(request)


def writes_names_in_capitals(request, folder):
    reply = run(request)
    for path in folder.glob("out.csv"):
        header, _, records = path.read_bytes().partition(b"\n")
        path.write_bytes(header.upper() + b"\n" + records)
    return reply


def ignores_fragments(request, folder):
    return run_edited(request, folder, "[fragment.yaml]", "[standards/company.yaml]", "include")


def sorts_named_windows_upwards(request, folder):
    return run_edited(request, folder, "direction: desc", "direction: asc", "windows")


def keeps_the_first_in_named_lookups(request, folder):
    return run_edited(request, folder, "keep: last", "keep: first", "intermediates")


def reads_every_input(request, folder):
    has_bad_number = any(b"S1,NA\n" in path.read_bytes() for path in folder.glob("input/*.csv"))
    return REFUSED if has_bad_number else run(request)


def reads_parquet_backwards(request, folder):
    with restored(folder):
        for path in folder.glob("input/*.parquet"):
            pyarrow.parquet.write_table(pyarrow.parquet.read_table(path)[::-1], path)
        return run(request)


def skips_empty_inputs(request, folder):
    if any(path.read_bytes().count(b"\n") > 1 for path in folder.glob("input/*")):
        return run(request)
    output = yaml.safe_load((folder / "spec.yaml").read_text()).get("output", {"columns": []})
    (folder / "out.csv").write_text(",".join(output["columns"]) + "\n")
    return {"outcome": "produced"}


def writes_na_for_missing(request, folder):
    reply = run(request)
    for path in folder.glob("out.csv"):
        path.write_bytes(path.read_bytes().replace(b",\n", b",NA\n"))
    return reply


def deletes_its_inputs(request, folder):
    reply = run(request)
    for path in folder.glob("input/*"):
        path.unlink()
    return reply


if __name__ == "__main__":
    fault, hello = globals()[sys.argv[1]], {"version": "1", "profiles": ["core", "parquet"]}
    serve({"name": "faulty"}, lambda: hello, lambda request: fault(request, Path(request["dir"])))
