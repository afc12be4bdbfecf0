"""The hooks of a pytest run that includes the cases."""

import re
from collections.abc import Generator, Sequence

import pytest

from yamaa_conformance import __version__
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.pytest_plugin.items import (
    JUDGED,
    KNOWN_FAILURES_CHECK,
    RELEASE,
    UNCHECKED,
    CaseCollector,
)
from yamaa_conformance.pytest_plugin.plugin_run import PluginRun
from yamaa_conformance.pytest_plugin.settings import ROOT, PluginSettings
from yamaa_conformance.releases import release_notice
from yamaa_conformance.runner.tracked import is_provisional
from yamaa_conformance.support.wording import plural, printable

_COMMAND_OPTION = re.compile(r"(?<!\S)--(?=(adapter|command|batch|cases|profile|release)\b)")


class SuiteHooks:
    def __init__(self, config: pytest.Config, given: PluginSettings, ids: Sequence[str]) -> None:
        globs = [name for name in ids if name != KNOWN_FAILURES_CHECK]
        try:
            self._run = PluginRun(given, globs)
        except CannotRun as error:
            raise pytest.UsageError(_COMMAND_OPTION.sub("--yamaa-", str(error))) from None
        config.add_cleanup(self._run.close)
        self._with_cases = bool(globs or not ids)
        self._judged: list[bool] = []
        self._releases: set[str] = set()
        self._unchecked: dict[str, str] = {}

    def pytest_report_header(self) -> str:
        cases = plural(len(self._run.cases), "case")
        return f"yamaa-conformance {__version__}: {cases} in {self._run.catalogue.root}"

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(
        self, collector: pytest.Collector
    ) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
        report = yield
        if isinstance(collector, pytest.Session):
            cases = CaseCollector.from_parent(
                collector, name=ROOT, nodeid=ROOT, plugin_run=self._run, with_cases=self._with_cases
            )
            report.result.append(cases)
        return report

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        """Note whether a case was judged. Under xdist, the controller sees only these reports."""
        self._judged += [bool(value) for name, value in report.user_properties if name == JUDGED]
        self._releases |= {str(value) for name, value in report.user_properties if name == RELEASE}
        if line := dict(report.user_properties).get(UNCHECKED):
            self._unchecked[report.nodeid] = str(line)

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        self._run.close()  # an xdist worker may be ended as soon as it has reported
        is_worker = hasattr(session.config, "workerinput")
        if self._nothing_ran and not is_worker and session.exitstatus == pytest.ExitCode.OK:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter: "pytest.TerminalReporter") -> None:
        for release in sorted(self._releases):
            for line in release_notice(release, is_provisional(release)):
                terminalreporter.line(f"yamaa-conformance: {line}")
        for test, line in self._unchecked.items():
            terminalreporter.line(printable(f"{test} passed. {line}"))
        if self._nothing_ran:
            terminalreporter.line(
                "NOTHING RAN: the yamaa adapter could take none of the cases.", red=True
            )

    @property
    def _nothing_ran(self) -> bool:
        return bool(self._judged) and not any(self._judged)
