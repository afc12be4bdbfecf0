"""PROC MEANS and PROC SUMMARY."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import compress, product

from yamaa_adapters.sas.subset.data import MAX_NAME, Dataset, Number, Variable
from yamaa_adapters.sas.subset.errors import ProgramError, Unsupported
from yamaa_adapters.sas.subset.formats import Catalog
from yamaa_adapters.sas.subset.operators import is_missing
from yamaa_adapters.sas.subset.parsing import parse
from yamaa_adapters.sas.subset.procedures import grouping
from yamaa_adapters.sas.subset.procedures.grouping import Cell, Row, named
from yamaa_adapters.sas.subset.procedures.invocation import Invocation, split_options
from yamaa_adapters.sas.subset.procedures.statistics import STATISTICS, Statistic
from yamaa_adapters.sas.subset.scope import checked_name
from yamaa_adapters.sas.subset.session import refuse_short_numbers
from yamaa_adapters.sas.subset.settings import Settings
from yamaa_adapters.sas.subset.source import Statement, at_line
from yamaa_adapters.sas.subset.syntax import DatasetName

MAX_CLASSES = 12  # without NWAY, each one doubles the number of types

_PRINTED_ONLY = "clm css kurt kurtosis lclm mode nonobs probt prt skew skewness sumwgt t uclm uss"
_DEFAULT_STATISTICS = ("n", "min", "max", "mean", "std")
_STATISTIC_NAME = Variable("_STAT_", 8)


@dataclass(frozen=True)
class _Output:
    """One OUTPUT statement."""

    target: DatasetName
    variables: list[Variable]
    rows: list[tuple[Cell, list[tuple[Statistic, Variable]]]]
    """The rows to write for each group: their _STAT_, if any, and what to compute."""

    def values(self, members: list[Row]) -> Iterator[Cell]:
        for name, requests in self.rows:
            yield (*name, *(each.compute(_numbers(members, of)) for each, of in requests))


@dataclass(frozen=True)
class _Classes:
    keeps_missing: dict[Variable, bool]
    """The CLASS variables, and whether a missing value of each makes a group."""
    nway: bool

    def groups(self, formats: Catalog, rows: list[Row]) -> Iterator[tuple[int, Cell, list[Row]]]:
        """Yield the _TYPE_, the CLASS values and the rows of each group."""
        variables = list(self.keeps_missing)
        for each in variables:
            found = grouping.levels(formats, each, rows).items()
            if any(is_missing(value) != is_missing(level) for value, level in found):
                raise Unsupported(f"a format that groups a missing {each.name} with other values")
        required = [each for each, keeps in self.keeps_missing.items() if not keeps]
        rows = [row for row in rows if not any(is_missing(row[each]) for each in required)]
        levels = {each: grouping.levels(formats, each, rows) for each in variables}
        blanks = {each: " " * each.length if each.length else None for each in variables}
        types = list(enumerate(product((False, True), repeat=len(variables))))
        if not rows and not self.nway:
            raise Unsupported("a summary of no rows without NWAY")
        for number, is_active in types[-1:] if self.nway else types:
            active = dict(compress(levels.items(), is_active))
            for cell, members in grouping.cells(rows, active).items():
                values = blanks | dict(zip(active, cell, strict=True))
                yield number, tuple(values.values()), members


def means(call: Invocation, *, is_summary: bool = False) -> None:
    source, dataset = call.formatted_data()
    by, classes = grouping.by_groups(call, source.name, dataset), _classes(call, dataset)
    ids = named(dataset, call.statement("id"))
    choose_id = min if call.settings.flag("idmin") else max
    listed = _numeric(named(dataset, " ".join(each.rest for each in call.statements("var"))))
    others = [*by.variables, *classes.keeps_missing, *ids]
    unlisted = [each for each in dataset.variables if not each.length and each not in others]
    analysed = listed or ([] if is_summary else unlisted)
    outputs = []
    for statement in call.statements("output"):
        with at_line(statement.line):
            outputs.append(_output(statement, dataset, analysed, listed or unlisted))
    prints = call.settings.flag("print") or not (call.settings.flag("noprint") or is_summary)
    call.settings.flag("noprint", *STATISTICS, *_PRINTED_ONLY.split())
    call.settings.text("maxdec", "fw", "alpha")
    call.accept_order(changes_data=bool(outputs))
    call.finish()
    if not outputs:
        if not prints:
            raise ProgramError("this step prints nothing, and has no OUTPUT statement")
        return
    refuse_short_numbers(dataset, "PROC MEANS")
    if not (by.groups or by.variables or (classes.nway and classes.keeps_missing)):
        raise Unsupported("a summary of no rows, without BY or both CLASS and NWAY,")

    groups: list[tuple[Cell, list[Row]]] = []
    for rows in by.groups:
        for number, cell, members in classes.groups(call.session.library.formats, rows):
            id_values = choose_id(([row[v] for v in ids] for row in members), key=grouping.sort_key)
            by_values = [rows[0][each] for each in by.variables]
            counts = float(number), float(len(members))
            groups.append(((*by_values, *cell, *id_values, *counts), members))
    automatic = [Variable("_TYPE_"), Variable("_FREQ_")]
    for output in outputs:
        result = grouping.output_dataset([*others, *automatic, *output.variables])
        result.rows = [(*key, *row) for key, members in groups for row in output.values(members)]
        call.session.save(output.target, result)


def _classes(call: Invocation, dataset: Dataset) -> _Classes:
    keeps_all = call.settings.flag("missing")
    keeps_missing: dict[Variable, bool] = {}
    for statement in call.statements("class"):
        names, options = split_options(statement)
        keeps_missing |= dict.fromkeys(named(dataset, names), options.flag("missing") or keeps_all)
        options.finish("CLASS")
    if len(keeps_missing) > MAX_CLASSES:
        raise Unsupported(f"more than {MAX_CLASSES} CLASS variables")
    return _Classes(keeps_missing, call.settings.flag("nway"))


def _output(
    statement: Statement, dataset: Dataset, analysed: list[Variable], allowed: list[Variable]
) -> _Output:
    out = re.search(r"\bout\s*=\s*[\w.]+\s*(\(#*\))?", statement.outline)
    if not out or not (target := Settings(statement.text[out.start() : out.end()]).dataset("out")):
        raise Unsupported("OUTPUT without OUT=")
    without_out = f"{statement.text[: out.start()]} {statement.text[out.end() :]}"
    text, options = split_options(Statement(without_out, statement.line))
    autonames, inherits = options.flag("autoname"), not options.flag("noinherit")
    options.finish("OUTPUT")
    before, *parts = re.split(r"\b(\w+)\s*(?:\(([^()]*)\)\s*)?=", text)
    if before.strip():
        raise Unsupported(f"`{before.strip()[:40]}` in OUTPUT")
    if not parts:
        return _default_output(target, analysed, inherits)

    variables, requests = [], []
    for keyword, listed, names in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        if not (statistic := STATISTICS.get(keyword.lower())):
            raise Unsupported(f"the statistic {keyword.upper()}")
        inputs = _numeric(named(dataset, listed)) or analysed
        if not inputs or not set(inputs) <= set(allowed):
            raise Unsupported(f"{keyword.upper()} of a variable that VAR does not list")
        suffix = f"_{statistic.suffix}" if autonames else ""
        for name, each in zip(_names(names, inputs, suffix), inputs, strict=False):
            variable = replace(each, name=name) if inherits else Variable(name)
            variables.append(
                variable if statistic.inherits_format else replace(variable, format=None)
            )
            requests.append((statistic, each))
    return _Output(target, variables, [((), requests)])


def _default_output(target: DatasetName, analysed: list[Variable], inherits: bool) -> _Output:
    """Return the output that names no statistic: five rows per group, which _STAT_ tells apart."""
    if not analysed:
        return _Output(target, [], [((), [])])
    variables = [each if inherits else Variable(each.name) for each in analysed]
    return _Output(
        target,
        [_STATISTIC_NAME, *variables],
        [
            ((name.upper().ljust(8),), [(STATISTICS[name], each) for each in analysed])
            for name in _DEFAULT_STATISTICS
        ],
    )


def _names(text: str, inputs: list[Variable], suffix: str) -> list[str]:
    """Return the names for one statistic. If there are too few, the last variables are left out."""
    if not text.strip():
        if any(len(each.name + suffix) > MAX_NAME for each in inputs):
            raise Unsupported("a name that AUTONAME would have to shorten")
        return [each.name + suffix for each in inputs]
    names = parse("variables", text)
    is_miscounted = len(names) > len(inputs) or (suffix and len(names) < len(inputs))
    if is_miscounted or not all(isinstance(name, str) for name in names):
        raise Unsupported(f"the names `{text.strip()[:40]}` for {len(inputs)} variable(s)")
    return [checked_name(name) for name in names]


def _numeric(variables: list[Variable]) -> list[Variable]:
    for each in variables:
        if each.length:
            raise ProgramError(f"{each.name} is text, and only numbers can be analysed")
    return variables


def _numbers(rows: list[Row], variable: Variable) -> list[Number]:
    return [value for row in rows if not isinstance(value := row[variable], str)]
