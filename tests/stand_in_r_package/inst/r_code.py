"""Python values and tables as R code."""

import struct
from datetime import date, datetime

EPOCH = datetime(1970, 1, 1)
PROJECT_COPY = ".stand-in-"  # starts the name of the copy that r_lock.py makes of a project file


def beyond_r(value):
    """Return whether R has no value for it: an int beyond 2^53, or text with a NUL."""
    if isinstance(value, str):
        return "\0" in value
    return isinstance(value, int) and abs(value) > 2**53


def text(value):
    if value is None:
        return "NA_character_"
    return f"intToUtf8(as.integer(c({','.join(str(ord(char)) for char in value)})))"


def doubles(values):
    """As bytes, because R's parser is not exact for every decimal."""

    def double(value):
        return f"readBin(as.raw(c({','.join(map(str, struct.pack('d', value)))})), 'double')"

    items = ("NA_real_" if value is None else double(value) for value in values)
    return f"c({','.join(['double()', *items])})"


def column(values):
    present = next((value for value in values if value is not None), None)
    if isinstance(present, datetime):
        return f".POSIXct({doubles([v and (v - EPOCH).total_seconds() for v in values])}, 'UTC')"
    if isinstance(present, date):
        return f".Date({doubles([v and (v - EPOCH.date()).days for v in values])})"
    if isinstance(present, bool):
        return f"c({','.join(str(value).upper() for value in values)})"
    if isinstance(present, int | float):
        return doubles(values)
    return f"c({','.join(['character()', *map(text, values)])})"


def empty_column(values, arrow_type):
    nothing = f"rep(NA_real_, {len(values)})"
    for prefix, code in [
        ("timestamp", f".POSIXct({nothing}, 'UTC')"),
        ("date", f".Date({nothing})"),
    ]:
        if arrow_type.startswith(prefix):
            return code
    return column(values) if "string" in arrow_type else nothing


def frame(table, names):
    records = table.to_pylist()
    columns = []
    for name in names:
        values = [record[name] for record in records]
        if any(value is not None for value in values):
            columns.append(f"`{name}` = {column(values)}")
        else:
            arrow_type = str(table.to_arrow().schema.field(name).type)
            columns.append(f"`{name}` = {empty_column(values, arrow_type)}")
    return f"data.frame({', '.join(columns)}, check.names = FALSE)"


def issues(table):
    """The issues frame. As in the package, `line` and `column` are doubles."""
    records = table.to_pylist()
    for record in records:
        record["file"] = record["file"] and record["file"].replace(PROJECT_COPY, "")
    texts = ["severity", "phase", "condition", "rule", "file", "message", "context"]
    columns = [f"{name} = {column([r[name] for r in records])}" for name in texts]
    columns += [f"{name} = {doubles([r[name] for r in records])}" for name in ("line", "column")]
    columns.append(f"spec_paths = I(list({', '.join(column(r['spec_paths']) for r in records)}))")
    return f"data.frame({', '.join(columns)})"
