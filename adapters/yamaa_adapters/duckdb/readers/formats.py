"""The formats of input files, by extension (INPUT-1), and the checks that they share."""

from dataclasses import dataclass
from importlib import import_module

from yamaa_adapters.duckdb.load import paths
from yamaa_adapters.duckdb.model.spec import Dataset
from yamaa_adapters.duckdb.readers.stored import Input, Stored
from yamaa_adapters.duckdb.release import Release


@dataclass(frozen=True)
class Format:
    profile: str
    reader: str
    """A module of this package with `read(Input) -> Stored`, imported only when it is needed."""
    takes_types: bool = True
    takes_encoding: bool = False


FORMATS = {
    ".csv": Format("csv", "csv_files"),
    ".parquet": Format("parquet", "parquet_files", takes_types=False),
    ".sas7bdat": Format("sas7bdat", "sas7bdat_files", takes_encoding=True),
    ".xpt": Format("xpt", "xpt_files", takes_encoding=True),
    ".json": Format("dataset_json", "json_files"),
    ".ndjson": Format("dataset_ndjson", "json_files"),
    ".xml": Format("odm", "odm", takes_types=False),
}


def format_of(dataset: Dataset) -> Format:
    if found := FORMATS.get(paths.extension(dataset.path)):
        return found
    raise dataset.reject("source_profile_unknown", "path", f"name one of {', '.join(FORMATS)}")


def check_declaration(dataset: Dataset, release: Release) -> None:
    """Check the input's fields against its file extension, before any byte is read."""
    format_ = format_of(dataset)
    for field in ("byte_order_mark", "fixed_width", "skip"):
        if format_.profile != "csv" and field in dataset.written:
            raise dataset.reject("value_not_permitted", field, "it is for CSV alone")
    _check_fixed_width(dataset)
    if format_.profile == "csv" and dataset.empty_string == "present":
        message = "an empty CSV field is always missing"
        raise dataset.reject("empty_string_present_unsupported", "empty_string", message)
    is_optional = format_.profile == "sas7bdat" and release.uses_stored_sas_encoding
    if format_.takes_encoding != bool(dataset.encoding) and not is_optional:
        message = "only a SAS file takes it" if dataset.encoding else "this kind of file needs it"
        raise dataset.reject("source_encoding_required", "encoding", message)
    if dataset.types and not format_.takes_types:
        raise dataset.reject("redundant_field_type", "types", "the file has its own types")
    if dataset.schema and dataset.types is not None:
        raise dataset.reject("redundant_field_type", "types", "`schema` gives the types")


def _check_fixed_width(dataset: Dataset) -> None:
    if dataset.fixed_width == []:
        raise dataset.reject("value_not_permitted", "fixed_width", "list at least one field")
    if dataset.fixed_width and dataset.schema:
        raise dataset.reject(
            "value_not_permitted",
            "fixed_width",
            "the input has a `schema`, and a producer's CSV file is comma-separated",
        )
    if "skip" in dataset.written and not dataset.fixed_width:
        raise dataset.reject("value_not_permitted", "skip", "it goes with `fixed_width` alone")
    if dataset.skip < 0:
        raise dataset.reject("value_not_permitted", "skip", "give a count of lines, from 0")


def read(source: Input) -> Stored:
    dataset = source.dataset
    reader = "fixed_width_files" if dataset.fixed_width else format_of(dataset).reader
    stored: Stored = import_module(f"{__package__}.{reader}").read(source)
    if dataset.schema and list(stored.types.items()) != list(source.types.items()):
        raise source.contract_mismatch()
    if dataset.ordinal in stored.fields:
        raise dataset.reject("ordinal_field_collision", "ordinal", "a stored field has this name")
    return stored
