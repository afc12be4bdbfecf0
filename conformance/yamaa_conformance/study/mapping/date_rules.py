"""Describes the operations on dates, times and durations."""

from yamaa_conformance.study.mapping.words import (
    Node,
    if_missing,
    listed,
    outcome,
    sentences,
    value,
)

_IF_EITHER_MISSING = "Missing if either is missing."
_PARTS = ("year", "month", "day", "hour", "minute", "second")
_SECONDS = {"minute": 60, "hour": 3600, "day": 86400}
_TIMES = {"first": "earliest value (00:00:00)", "last": "latest value (23:59:59)"}
_FORMS = {
    "iso": "ISO 8601 (kept as it is)",
    "ddmonyyyy": "DDMONYYYY",
    "mdy_slash": "MM/DD/YYYY",
    "dmy_slash": "DD/MM/YYYY",
    "yyyymmdd": "YYYYMMDD",
    "monyyyy": "MONYYYY (giving YYYY-MM)",
}
_FLAGS = {
    "date": {
        "Y": "the whole date was imputed",
        "M": "the month and day were",
        "D": "only the day was",
    },
    "time": {
        "H": "the whole time was imputed",
        "M": "the minutes and seconds were",
        "S": "only the seconds were",
    },
}


def date_rule(node: Node) -> str | None:
    """Describe the operation, or return None if it is not one of these."""
    source = node.get("source")
    match node["op"]:
        case "diff":
            return _difference(node)
        case "impute":
            return _impute(node)
        case "imputation_flag":
            return _imputation_flag(node)
        case "dtc":
            return _assemble(node)
        case "shift":
            return _shift(node)
        case "precision":
            words = ("none", *_PARTS[: 3 if node["type"] == "date" else None])
            return (
                f"Name the finest part of {source} that was collected, up to its first unknown "
                f"part: {listed(map(value, words), 'or')}. {if_missing(node)} {_invalid(node)}"
            )
        case "to_date":
            return (
                f"Take the date part of {source}. A partial date or a missing source gives "
                f"missing. {_invalid(node)}"
            )
        case "date_text":
            forms = listed((_FORMS[form] for form in node["forms"]), "or")
            return (
                f"Read the whole of {source} as {forms}, and write it as ISO 8601 text. "
                f"{if_missing(node)} {_invalid(node)}"
            )
        case "study_day":
            first = node["reference"]
            return (
                f"Study day: {source} minus {first} in days, plus 1 if {source} is on or after "
                f"{first}. There is no day 0. {_IF_EITHER_MISSING}"
            )
        case "to_epoch_day":
            return f"{source} minus 1970-01-01, in days. {if_missing(node)}"
        case "time_of_day":
            return f"Take the time of {source}, in seconds since midnight. {if_missing(node)}"
        case "to_time":
            return f"Take the time of day of {source}. {if_missing(node)}"
        case "calendar_duration":
            start, end = node["start"], node["end"]
            return (
                f"Write the time from {start} to {end} as an ISO 8601 duration: the completed "
                'years and months, then the remaining days ("P0D" for equal dates). If '
                f'{end} is earlier, count from {end} to {start} and put "-" before it. '
                f"{_IF_EITHER_MISSING}"
            )
        case "duration_value":
            return (
                f"Read the ISO 8601 duration {source} as a number of {node['unit']}s, unrounded "
                f"(a day is 24 hours). {if_missing(node)} Invalid text, or a duration in months "
                f"or years, {outcome(node, 'invalid')}."
            )
        case "duration_text":
            return sentences(
                f"Write {source}, a number of {node['unit']}s, as an ISO 8601 duration in days, "
                'hours, minutes and seconds, leaving out each part that is zero ("PT0S" if all '
                "are).",
                "decimals" in node
                and f"The seconds are rounded to {node['decimals']} decimal place(s), halves away "
                "from zero.",
                if_missing(node),
            )
    return None


def imputation_flags(node: Node) -> dict[str, str]:
    """Return the codes that an `imputation_flag` can give, each with its meaning."""
    has_seconds = node.get("seconds_collected", True)
    return {code: when for code, when in _FLAGS[node["part"]].items() if has_seconds or code != "S"}


def _difference(node: Node) -> str:
    start, end, unit = node["start"], node["end"], node["unit"]
    if node["type"] == "datetime":
        scale = (
            f", divided by {_SECONDS[unit]} to give unrounded {unit}s" if unit in _SECONDS else ""
        )
        return f"{end} minus {start}, in seconds{scale}. {_IF_EITHER_MISSING}"
    if unit == "day":
        ends = {
            "right": "",
            "both": ", plus 1 to count both ends (minus 1 if the difference is negative)",
            "neither": ", minus 1 to count neither end (plus 1 if it is negative; 0 stays 0)",
        }[node.get("closed", "right")]
        return f"{end} minus {start}, in days{ends}. {_IF_EITHER_MISSING}"
    how = (
        "blocks of 7 days" if unit == "week" else "anniversaries; in a shorter month, its last day"
    )
    return (
        f"Count the completed {unit}s from {start} to {end} ({how}). If {end} is earlier, count "
        f"from {end} to {start} and negate. {_IF_EITHER_MISSING}"
    )


def _impute(node: Node) -> str:
    source, day = node["source"], node.get("day")
    days = f"the {day} day of the month" if isinstance(day, str) else f"day {day}"
    too_coarse = "year" if "month" in node else "month" if day else "day"
    bounds = [
        f"if the completed value is {side} {node[field]}, take {node[field]}"
        for field, side in [("not_before", "before"), ("not_after", "after")]
        if field in node
    ]
    missing = f"takes {node.get('fallback')}, counted as wholly imputed"
    return sentences(
        f"Complete the ISO 8601 value {source}, read up to its first unknown part, "
        f"to a {node['type']}.",
        "month" in node and f"An unknown month becomes month {node['month']}.",
        day and f"An unknown day becomes {days}.",
        isinstance(day, int) and day > 28 and "A month without that day is an error.",
        "time" in node and f"Each unknown part of the time takes its {_TIMES[node['time']]}.",
        f"A source with no known {too_coarse} gives missing.",
        bounds
        and f"Then, {'; after that, '.join(bounds)}. A bound applies only to a partial source, "
        "and only if it is present and lies within the period that was collected.",
        f"A missing source {missing if 'fallback' in node else 'gives missing'}.",
        _invalid(node),
    )


def _imputation_flag(node: Node) -> str:
    part, flags = node["part"], imputation_flags(node)
    codes = ", ".join(f'"{code}" if {when}' for code, when in flags.items())
    finest = "second" if "S" in flags else "minute"
    in_full = "in full" if part == "date" else f"to the {finest}"
    return (
        f"Flag the imputed {part} of {node['source']}: {codes}. "
        f"Missing if the {part} was collected {in_full}, or {node['source']} is missing."
    )


def _assemble(node: Node) -> str:
    parts = listed(f"{part} {node[part]}" for part in _PARTS if part in node)
    gaps = (
        'with "-" for each missing part before a present one. With no part, missing.'
        if node.get("placeholders")
        else "stopping before the first part that is missing. A missing year gives missing."
    )
    return (
        f"Write ISO 8601 text from {parts}, {gaps} A part that is out of range, or is text of "
        f"other than two digits (four for the year), {outcome(node, 'invalid')}."
    )


def _shift(node: Node) -> str:
    if node.get("unit") in ("month", "year"):
        return (
            f"Add {node.get('amount')} calendar {node['unit']}(s) to {node['source']}. A day that "
            f"the month lacks becomes its last day. {_IF_EITHER_MISSING}"
        )
    if node["type"] == "date":
        amount = f"{node.get('days')} day(s)"
    else:
        amount = f"{node.get('amount')} {node.get('unit')}(s), rounded to whole seconds,"
    return f"Add {amount} to {node['source']}. {_IF_EITHER_MISSING}"


def _invalid(node: Node) -> str:
    return f"Invalid text {outcome(node, 'invalid')}."
