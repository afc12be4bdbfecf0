"""Defines the plugin's pytest nodes, and turns each verdict into a test outcome."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from yamaa_conformance.catalogue.case import Case
from yamaa_conformance.pytest_plugin.plugin_run import PluginRun
from yamaa_conformance.pytest_plugin.settings import ROOT
from yamaa_conformance.record import Result, Verdict
from yamaa_conformance.report.summary import (
    adapter_line,
    describe,
    headline,
    unchecked_line,
    was_judged,
)
from yamaa_conformance.support.wording import plural, printable

KNOWN_FAILURES_CHECK = "known-failures"
JUDGED = "yamaa_judged"
UNCHECKED = "yamaa_unchecked"
RELEASE = "yamaa_release"
_MAX_DIFFERENCES = 20
_MAX_LINE = 1000
_MAX_LOG_BYTES = 20_000


class CaseCollector(pytest.Collector):
    def __init__(self, *, plugin_run: PluginRun, with_cases: bool, **node: Any) -> None:
        super().__init__(**node)
        self.plugin_run, self._with_cases = plugin_run, with_cases
        self.add_marker(ROOT)

    def collect(self) -> Iterator[pytest.Item]:
        cases = self.plugin_run.cases
        for case in cases if self._with_cases else []:
            yield CaseItem.from_parent(self, name=case.id, case=case)
        if self.plugin_run.known_failures:
            yield KnownFailuresCheck.from_parent(self, name=KNOWN_FAILURES_CHECK, case=cases[0])


class PluginItem(pytest.Item):
    def __init__(self, *, parent: CaseCollector, case: Case, **node: Any) -> None:
        super().__init__(parent=parent, **node)
        self.plugin_run, self.case = parent.plugin_run, case

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.config.rootpath / ROOT, 0, f"{ROOT}::{self.name}"

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, pytest.fail.Exception):
            return excinfo.value.msg
        return super().repr_failure(excinfo, style)


class CaseItem(PluginItem):
    def runtest(self) -> None:
        run, attempt = self.plugin_run.run_case(self.case)
        (result,) = run.record.results
        self.user_properties += [
            ("yamaa_verdict", result.verdict.value),
            (JUDGED, was_judged(run.record)),
            (RELEASE, run.record.adapters[0].release),
        ]
        if result.unchecked:
            self.user_properties.append((UNCHECKED, unchecked_line(result)))
        if self.case.excluded:
            pytest.skip(printable(f"Excluded: {self.case.excluded}"))
        if result.verdict is Verdict.PASS and not result.unexpected:
            return
        log = attempt.log[-_MAX_LOG_BYTES:].decode(errors="replace")
        self.add_report_section("call", "stderr", "\n".join(map(printable, log.splitlines())))

        if not result.unexpected and result.verdict is not Verdict.NOT_RUN:
            if result.known_failure:
                pytest.xfail(printable(result.known_failure))
            elif result.verdict is Verdict.FAIL:
                pytest.xfail("The case is informative.")
            else:
                why = result.message or "The case does not apply to this adapter."
                pytest.skip(printable(f"{result.verdict}: {why}"))
        # Under --runxfail, pytest.xfail returns.
        pytest.fail("\n".join(printable(line)[:_MAX_LINE] for line in self._explain(result)))

    def _explain(self, result: Result) -> Iterator[str]:
        yield headline(result)
        shown = result.differences[: None if self.config.option.verbose > 1 else _MAX_DIFFERENCES]
        yield from (f"  {describe(difference)}" for difference in shown)
        if more := len(result.differences) - len(shown):
            yield f"  ... and {plural(more, 'more difference')}; -vv shows all"
        if result.message:
            yield f"  {result.message}"
        if result.signature:
            yield f"signature: {result.signature}"
        yield f"case: {self.case.folder}"


class KnownFailuresCheck(PluginItem):
    """Checks that the known failures name this adapter and existing cases.

    It runs a case, because a command reports its name only when it runs.
    """

    def runtest(self) -> None:
        run, _ = self.plugin_run.run_case(self.case)
        (adapter,) = run.record.adapters
        if adapter.unavailable is not None:
            pytest.fail(printable(adapter_line(run.record, adapter)))
        if run.record.problems:
            pytest.fail("\n".join(map(printable, run.record.problems)))
