"""Decodes text that should be UTF-8 but is not, as some Parquet and RDS files hold."""

import pyarrow

from yamaa_conformance.datasets.options import ENCODING_FIX, NeedsOption, ReadOptions
from yamaa_conformance.datasets.table import TEXT, Unreadable


def recoded(name: str, values: pyarrow.ChunkedArray, encoding: str) -> pyarrow.ChunkedArray:
    """Decode a column's text with the encoding that the user gave."""

    def decode(chunk: pyarrow.Array) -> pyarrow.Array:
        if pyarrow.types.is_dictionary(chunk.type):
            return pyarrow.DictionaryArray.from_arrays(chunk.indices, decode(chunk.dictionary))
        stored = chunk.cast(pyarrow.large_binary()).to_pylist()
        return pyarrow.array((None if v is None else v.decode(encoding) for v in stored), TEXT)

    if pyarrow.types.is_nested(values.type):
        raise Unreadable(f"column {name} holds text that is not UTF-8", "Write it in UTF-8.")
    try:
        return pyarrow.chunked_array(map(decode, values.chunks))
    except UnicodeDecodeError as error:
        cause = f"column {name} holds text that is not {encoding.upper()}: {error.object[:40]!r}"
        raise NeedsOption(cause, "--encoding", ENCODING_FIX) from None


def encoding_notes(names: list[str], encoding: str) -> tuple[str, ...]:
    if names:
        return (f"The text in {', '.join(names)} is not UTF-8, and was read as {encoding}.",)
    if encoding != ReadOptions.encoding:
        return ("--encoding was not used, because all the text in this file is UTF-8.",)
    return ()
