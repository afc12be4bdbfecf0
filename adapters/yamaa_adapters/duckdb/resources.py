"""Finds the files that a checked spec reads and writes (INPUT-1 to 11, OUTPUT-5, OUTPUT-9)."""

from collections import abc
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from yamaa_adapters.duckdb.errors import Rejected
from yamaa_adapters.duckdb.load import paths
from yamaa_adapters.duckdb.load.documents import read_dictionary
from yamaa_adapters.duckdb.load.spec import load_producer
from yamaa_adapters.duckdb.model.nodes import Text, walk
from yamaa_adapters.duckdb.model.spec import Dataset, Spec
from yamaa_adapters.duckdb.operations.classification import Mapping
from yamaa_adapters.duckdb.operations.odm import is_read_as_odm
from yamaa_adapters.duckdb.overwriting import (
    files_read,
    locate_targets,
    protect_other_specs,
    refuse_overwrite,
)
from yamaa_adapters.duckdb.readers import formats
from yamaa_adapters.duckdb.readers.stored import Input


@dataclass(frozen=True)
class Resources:
    types: dict[str, dict[str, str]]
    """For each input, the types that it or its producer declares."""
    find_inputs: abc.Callable[[], dict[str, Input]]
    """Looks for the inputs' files. That is a step of the run, so a report records its failure."""
    output: Path
    report: Path | None


def find_resources(spec: Spec, held: abc.Mapping[Path, Path] | None = None) -> Resources:
    """Check the spec's files. This reads dictionaries and producers, but looks for no input.

    `held` maps the target of each unpublished artifact to the file that holds it for now.
    """
    if spec.release.overwriting_an_input_is_invalid:
        refuse_overwrite(locate_targets(spec), files_read(spec))
    for part in walk(spec):
        if isinstance(part, Mapping) and isinstance(part.dict, Text):
            part.dict = read_dictionary(paths.find(part.dict, spec.entry), spec.release)
            part.check(spec.release)

    output, report = find_targets(spec)
    types = {str(name): _check_input(spec, dataset) for name, dataset in spec.input.items()}
    refuse_overwrite(locate_targets(spec), files_read(spec))
    return Resources(types, partial(_find_inputs, spec, types, held or {}), output, report)


def find_targets(spec: Spec) -> tuple[Path, Path | None]:
    """Check the paths of the spec's dataset and report, and return them."""
    output, *report = locate_targets(spec)
    if spec.output.report and not report:
        raise spec.output.reject("artifact_path_collision", "report", "choose another file")
    for written in filter(None, [spec.output.path, spec.output.report]):
        if paths.extension(written) not in (".csv", ".parquet"):
            message = "name a .csv or .parquet file"
            raise Rejected("unknown_artifact_profile", written.place, message)
    if spec.output.decimals is not None and paths.extension(spec.output.path) != ".csv":
        raise spec.output.reject("decimals_not_applicable", "decimals", "it applies to CSV alone")
    if spec.output.missing and paths.extension(spec.output.path) != ".csv":
        raise spec.output.reject("missing_text_not_applicable", "missing", "it is for CSV alone")
    return output, next(iter(report), None)


def _find_inputs(
    spec: Spec, types: dict[str, dict[str, str]], held: abc.Mapping[Path, Path]
) -> dict[str, Input]:
    inputs = {}
    for name, dataset in spec.input.items():
        path = paths.locate(dataset.path, spec.entry, dataset.relative_to)
        path = held.get(path) or paths.reach(dataset.path, path, spec.entry)
        modified, is_odm = path.stat().st_mtime_ns, is_read_as_odm(spec, name)
        inputs[str(name)] = Input(dataset, path, modified, types[name], is_odm, spec.release)
    return inputs


def _check_input(spec: Spec, dataset: Dataset) -> dict[str, str]:
    """Check an input's declaration, and return the types that it or its producer gives."""
    paths.check_spelling(dataset.path)
    formats.check_declaration(dataset, spec.release)
    types = {str(name): str(type_) for name, type_ in (dataset.types or {}).items()}
    if dataset.schema:
        producer = load_producer(dataset, spec)
        if locate_targets(producer).keys() & locate_targets(spec):
            raise spec.output.reject("artifact_path_collision", "path", "its producer writes it")
        refuse_overwrite(locate_targets(spec), producer.layers)
        protect_other_specs(locate_targets(spec), spec, [producer])
        types = {name: producer.column[name].type for name in producer.output.columns}
    return types
