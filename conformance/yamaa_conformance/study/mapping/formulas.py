"""Describes formulas and conditions in words. Arithmetic and comparisons keep their signs."""

from yamaa_conformance.study.mapping.scope import walk
from yamaa_conformance.study.mapping.words import Node, VariableName, listed, unknown_node, value

Term = Node | VariableName

_MEANINGS = {
    "CEIL": "CEIL rounds up",
    "FLOOR": "FLOOR rounds down",
    "TRUNC": "TRUNC rounds toward zero",
    "LN": "LN is the natural logarithm",
    "MOD": "MOD(a, b) is the remainder of a / b, with the sign of a",
    "NULLIF": "NULLIF(a, b) is missing if a equals b, and otherwise a",
    "NORM_CDF": "NORM_CDF is the standard normal distribution function",
    "NORM_INV": "NORM_INV is the standard normal quantile function",
}
_REDUCERS = {
    "SUM": "the sum of {}",
    "COUNT": "the number of non-missing values of {}",
    "MIN": "the lowest value of {}",
    "MAX": "the highest value of {}",
    "MEAN": "the mean of {}",
    "ONLY": "the value of {} on the only record",
    "STR_JOIN": "the values of {}, joined into one text",
    "MEDIAN": "the median of {}",
    "Q1": "the first quartile (R type 7) of {}",
    "Q3": "the third quartile (R type 7) of {}",
    "QUANTILE": "the quantile (R type 7) of {}",
    "STDDEV": "the standard deviation (divisor n - 1) of {}",
    "VARIANCE": "the variance (divisor n - 1) of {}",
    "GEOMEAN": "the geometric mean of {}",
}


def formula(term: Term, *, negated: bool = False) -> str:
    if isinstance(term, VariableName):
        return term
    kind, detail, operands = term["kind"], term["value"], term["of"]
    if kind == "not" and _has_negated_wording(operands[0]):
        return formula(operands[0], negated=True)
    words = list(map(_operand, operands))
    is_, does = ("is not", "does not match") if negated else ("is", "matches")
    match kind:
        case "logic":
            return f" {detail.lower()} ".join(
                f"({text})" if _kind(operand) == "logic" else text
                for operand, text in zip(operands, words, strict=True)
            )
        case "not":
            return f"not {words[0]}" if _kind(operands[0]) == "parentheses" else f"not ({words[0]})"
        case "compare" | "arithmetic":
            return f" {detail} ".join(words)
        case "sign":
            return f"{detail}{words[0]}"
        case "parentheses":
            return f"({words[0]})"
        case "is_null":
            return f"{words[0]} {is_} missing"
        case "in":
            return f"{words[0]} {is_} one of ({', '.join(words[1:])})"
        case "between":
            return f"{words[0]} {is_} from {words[1]} to {words[2]} inclusive"
        case "like":
            return f"{words[0]} {_like(operands[1], detail, negated)}"
        case "call" if detail == "STR_CONTAINS":
            return f" {does} the regular expression ".join(words)
        case "call" if operands and _kind(operands[0]) == "records":
            return f"the number of {words[0]} records"
        case "call" if detail in _REDUCERS:
            inner = ", ".join(words)
            return _REDUCERS[detail].format(inner if " " not in inner else f"({inner})")
        case "call":
            return f"{detail}({', '.join(words)})"
        case "records":
            return str(detail).removesuffix(".*")
        case "temporal":
            type_ = "datetime" if "T" in detail else "time" if ":" in detail else "date"
            return f"the {type_} {detail}"
        case "string" | "number" | "truth" | "null":
            return value(detail)
    raise unknown_node(kind)


def calls(term: Term) -> list[str]:
    found = (t["value"] for t in walk(term) if isinstance(t, dict) and t["kind"] == "call")
    return list(dict.fromkeys(found))


def glossary(term: Term) -> str:
    """Explain what the formula's less obvious functions do."""
    meanings = [_MEANINGS[name] for name in calls(term) if name in _MEANINGS]
    return f"{listed(meanings)}." if meanings else ""


def _kind(term: Term) -> str:
    return "name" if isinstance(term, VariableName) else str(term["kind"])


def _has_negated_wording(term: Term) -> bool:
    is_search = _kind(term) == "call" and calls(term)[0] == "STR_CONTAINS"
    return is_search or _kind(term) in ("is_null", "in", "between", "like")


def _operand(term: Term) -> str:
    """Describe an operand, in brackets if it is a reduction, to show where its words end."""
    is_reduction = isinstance(term, dict) and term["kind"] == "call" and term["value"] in _REDUCERS
    return f"[{formula(term)}]" if is_reduction else formula(term)


def _like(pattern: Term, escape: str | None, negated: bool) -> str:
    text = pattern["value"] if isinstance(pattern, dict) and pattern["kind"] == "string" else ""
    core = text.strip("%")
    if core and core != text and not escape and not set(core) & set("%_"):
        verbs = {
            (True, True): ("contains", "does not contain"),
            (True, False): ("ends with", "does not end with"),
            (False, True): ("starts with", "does not start with"),
        }
        return f"{verbs[text.startswith('%'), text.endswith('%')][negated]} {value(core)}"
    escapes = f", and {value(escape)} makes the next character plain" if escape else ""
    return (
        f"{'does not fit' if negated else 'fits'} the pattern {formula(pattern)} "
        f"(% is any text, _ is one character{escapes})"
    )
