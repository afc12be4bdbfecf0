"""Runs cases with the adapter and the known failures that the settings choose."""

import subprocess
import sys
from collections.abc import Sequence
from contextlib import ExitStack, chdir
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path

from yamaa_conformance.catalogue.case import Case
from yamaa_conformance.catalogue.description import Profile
from yamaa_conformance.catalogue.selection import Catalogue, Selection
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.pytest_plugin.settings import ADAPTERS, PluginSettings
from yamaa_conformance.releases import UnknownRelease, parse_release
from yamaa_conformance.runner.adapters import choose_adapters
from yamaa_conformance.runner.known_failures import read_known_failures
from yamaa_conformance.runner.lane import Attempt, Lane, Timeouts
from yamaa_conformance.runner.process import NEW_PROCESS_GROUP
from yamaa_conformance.runner.recording import Column, Run, record_run
from yamaa_conformance.runner.run import registered_known_failures
from yamaa_conformance.runner.scratch import scratch_folder


class PluginRun:
    def __init__(self, given: PluginSettings, globs: Sequence[str]) -> None:
        names, commands, batches = map(given.values, ADAPTERS)
        if len(names + commands + batches) > 1:
            raise CannotRun("A pytest run takes one yamaa adapter; run pytest once for each.")
        self._base_dir = given.base_dir("adapter")
        with chdir(self._base_dir):
            (self._adapter,) = choose_adapters(names, commands, batches, None, _release(given))
        self._timeouts = Timeouts(
            given.seconds("startup_timeout", Timeouts.startup),
            given.seconds("timeout", Timeouts.case),
        )
        if len(folders := given.paths("cases")) > 1:
            raise CannotRun("--cases takes one folder; give one that holds them all.")
        self.catalogue = Catalogue(*folders)
        self.cases = _select(self.catalogue, globs, given.values("profile"))

        self.known_failures = [
            *registered_known_failures(self.catalogue, [self._adapter]),
            *map(read_known_failures, given.paths("known_failures")),
        ]
        self._cleanup = ExitStack()

    def run_case(self, case: Case) -> tuple[Run, Attempt]:
        """Run this case alone, and record and judge it as the `run` command does."""
        started = datetime.now(UTC)
        with chdir(self._base_dir):  # wherever the suite's own tests have left the process
            attempt = self._lane.attempt(case)
        column = Column(self._adapter, self._lane.hello, {case.id: attempt})
        run = record_run(self.catalogue, [case], [column], self.known_failures, started=started)
        return run, attempt

    def close(self) -> None:
        self._cleanup.close()

    @cached_property
    def _lane(self) -> Lane:
        scratch = self._cleanup.enter_context(scratch_folder())
        reaper = [sys.executable, "-P", str(Path(__file__).with_name("reaper.py")), str(scratch)]
        self._cleanup.enter_context(
            subprocess.Popen(reaper, stdin=subprocess.PIPE, **NEW_PROCESS_GROUP)
        )
        lane = Lane(self._adapter, [], self._timeouts, scratch, on_attempt=lambda: None)
        self._cleanup.callback(lane.close)
        return lane


def _release(given: PluginSettings) -> str | None:
    *_, text = None, *given.values("release")
    try:
        return None if text is None else parse_release(text)
    except UnknownRelease as error:
        raise CannotRun(f"--release: {error}.") from None


def _select(catalogue: Catalogue, globs: Sequence[str], profiles: Sequence[str]) -> list[Case]:
    try:
        selection = Selection(profiles=[Profile(name.lower()) for name in profiles])
    except ValueError:
        raise CannotRun(
            f"--profile is {' '.join(profiles)!r}. Choose from {', '.join(Profile)}."
        ) from None
    if cases := list(filter(selection.admits, catalogue.select(Selection(globs)))):
        return cases
    raise CannotRun(f"No selected case has the profile {' or '.join(profiles)}. Widen --profile.")
