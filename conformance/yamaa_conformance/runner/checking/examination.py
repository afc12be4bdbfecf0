"""Runs each check on an adapter, with a new process after each fault."""

import itertools
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from yamaa_conformance import protocol
from yamaa_conformance.catalogue.case import Case
from yamaa_conformance.catalogue.description import Profile
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.releases import UnknownRelease
from yamaa_conformance.runner.adapters import Adapter
from yamaa_conformance.runner.answer import read_answer, read_check
from yamaa_conformance.runner.checking.process import Breach, CheckedProcess
from yamaa_conformance.runner.checking.samples import write_samples
from yamaa_conformance.runner.client import WrongId, ask_to_check, ask_to_run, greet
from yamaa_conformance.runner.lane import Timeouts
from yamaa_conformance.runner.process import AdapterFault
from yamaa_conformance.runner.scratch import PATHS_ARE_UTF8, scratch_folder
from yamaa_conformance.runner.stage import staged

# The checks, in the order of the report, and how to fix each.
_FIXES = {
    "hello": 'Answer hello with {"protocol":1,"name":"...","version":"...","profiles":["core"]}, '
    "the same each time.",
    "flushing": "Read stdin a line at a time. End each reply with a newline, and flush stdout.",
    "stdout": "Print one JSON object for each request, on one line and without a byte order mark. "
    "Send all else to stderr.",
    "reply": "Answer a run with `id` and `outcome`: produced, rejected (with `phase` and "
    "`condition`), unsupported or error. A valid spec is no reason for an error.",
    "ids": "Answer each request once, and copy its `id` into the reply as a number.",
    "output": "Write the file that the spec names, relative to the spec, and close it before you "
    "answer `produced`.",
    "many cases": "Keep reading requests until stdin closes, and carry nothing between cases.",
    "unknown fields": "Ignore the fields of a request that you do not know.",
    "paths": "Decode `dir` as JSON, escapes included. Pass it on as one argument, in UTF-8.",
    "nested spec": "Find the spec by joining `dir` and `spec`, and resolve its paths from there.",
    "rejection": "Catch the engine's failure, answer `rejected`, and go on to the next request.",
    "check": "Answer a check with `accepted`, or as a run would be rejected. Open no input, and "
    "write no file. Or take `check` out of the hello's `ops`.",
    "ending": "Exit when stdin closes.",
}
_AWKWARD_FOLDER = "étude 01 (l'été) 試験"
_ENDING_SECONDS = 5


@dataclass(frozen=True)
class CheckResult:
    check: str
    status: Literal["ok", "broken", "not checked"]
    detail: str | None = None
    mend: str | None = None  # how to fix it; the name is a key of `adapters check --format json`


def examine(adapter: Adapter, timeouts: Timeouts) -> list[CheckResult]:
    """Return one result per check."""
    with scratch_folder() as scratch:
        examination = _Examination(adapter, timeouts, scratch)
        try:
            examination.run_checks()
        finally:
            examination.kill_process()
    unreached = "The checks above did not get this far."
    found = examination.findings
    due = [check for check in _FIXES if check != "check" or examination.offers_check]
    return [found.get(check, CheckResult(check, "not checked", unreached)) for check in due]


class _Examination:
    def __init__(self, adapter: Adapter, timeouts: Timeouts, scratch: Path) -> None:
        self.findings: dict[str, CheckResult] = {}
        self._adapter, self._timeouts, self._scratch = adapter, timeouts, scratch
        self._samples = write_samples(scratch / "samples")
        self._numbers = itertools.count(100_003, -7)  # catches an adapter that makes up its ids
        self._noise: list[bytes] = []
        self._process: CheckedProcess | None = None
        self._hello: protocol.Ready | None = None
        self._release = adapter.judged_at(None)

    @property
    def offers_check(self) -> bool:
        return bool(self._hello and self._hello.checks)

    def run_checks(self) -> None:
        with self._checking("hello"):
            self._running_process()
        if self._hello:
            self._check_runs(self._hello)
            with self._checking("ending"):
                self._check_ending()
        if self._noise:
            self._note_breach("stdout", f"printed {_excerpt(self._noise[0])}, which is no reply")

    def kill_process(self) -> None:
        if self._process:
            self._process.kill()
        self._process = None

    def _check_runs(self, hello: protocol.Ready) -> None:
        valid, usual = self._samples.valid, None
        if hello.program and not valid.program(hello.program):
            return self._skip("reply", f"There is no sample program named {hello.program}.")
        if Profile.CORE not in hello.profiles:
            return self._skip("reply", "The samples need profile core, which it does not claim.")
        with self._checking("reply"):
            reply = self._run(valid)
            if reply.outcome == "error":
                raise AdapterFault(f"answered a valid spec with {_describe(reply)}")
            usual = reply
        if usual is None:
            return None

        with self._checking("many cases"):
            self._repeat(usual, valid)
        if self.findings.get("many cases") != CheckResult("many cases", "ok"):
            return None  # every later check would report the same fault
        with self._checking("unknown fields"):
            self.kill_process()
            self._running_process({"x-later": {"op": "none", "id": 0, "list": [1.5, None, "é"]}})
            self._repeat(usual, valid)
            self._running_process().extra_fields = {}
        if usual.outcome == "produced":
            if PATHS_ARE_UTF8:
                with self._checking("paths"):
                    self._repeat(usual, valid, _AWKWARD_FOLDER)
            else:
                self._skip("paths", "The locale is not UTF-8. Set PYTHONUTF8=1.")
            with self._checking("nested spec"):
                self._repeat(usual, self._samples.nested)
        else:
            for check in ("output", "paths", "nested spec"):
                self._skip(check, f"It answered the valid sample with {_describe(usual)}.")
        with self._checking("rejection"):
            refusal = self._run(self._samples.invalid)
            self._repeat(usual, valid)
            accepted = ("error", "unsupported") if hello.program else ("rejected",)
            if refusal.outcome not in accepted:
                detail = f"It answered the invalid sample with {_describe(refusal)}."
                self._skip("rejection", detail)
        if hello.checks:
            with self._checking("check"):
                self._ask_to_check(valid, "a valid spec without its input")
                self._ask_to_check(self._samples.underived, "a column without a derivation")
        return None

    def _ask_to_check(self, case: Case, what: str) -> None:
        process, number = self._running_process(), next(self._numbers)
        with staged(case, self._scratch, None, with_data=False) as stage:
            reply = ask_to_check(process, number, stage, self._release, self._timeouts.case)
            answer = read_check(reply, stage)
        if answer.written:
            raise AdapterFault(f"wrote {answer.written[0]} during a check")
        if reply.outcome != ("rejected" if case.rejection else "accepted"):
            raise AdapterFault(f"answered a check of {what} with {_describe(reply)}")

    def _check_ending(self) -> None:
        process, seconds = self._running_process(), min(_ENDING_SECONDS, self._timeouts.case)
        if not process.exits_within(seconds):
            raise AdapterFault(f"was still running {seconds:g} s after stdin closed")
        if unasked := process.unasked_reply():
            self._note_breach("stdout", f"printed {_excerpt(unasked)} when nothing was asked")
        self._note_success("stdout")

    def _running_process(self, extra_fields: dict[str, object] | None = None) -> CheckedProcess:
        if self._process:
            return self._process
        self._process = process = CheckedProcess(self._adapter.command, self._scratch, self._noise)
        process.extra_fields = extra_fields or {}
        hello = greet(process, self._timeouts.startup)
        if isinstance(hello, protocol.Unavailable):
            raise CannotRun(f"{hello.name} cannot run here. {hello.unavailable}")
        if self._hello not in (None, hello):
            raise Breach("hello", "introduced itself differently than it did before")
        if unknown := [name for name in hello.profiles if name not in list(Profile)]:
            profiles = ", ".join(Profile)
            self._note_breach("hello", f"claims profile {unknown[0]!r}; there are {profiles}")
        try:
            self._release = self._adapter.judged_at(hello)
        except UnknownRelease as error:
            self._note_breach("hello", f"names its release, but {error}")
        self._hello = hello
        self._note_success("flushing")
        return process

    def _run(self, case: Case, folder: str = "plain") -> protocol.RunReply:
        process, number = self._running_process(), next(self._numbers)
        program = case.program(self._hello.program) if self._hello and self._hello.program else None
        (self._scratch / folder).mkdir(exist_ok=True)
        with staged(case, self._scratch / folder, program) as stage:
            try:
                seconds = self._timeouts.case
                reply = ask_to_run(process, number, stage, case.job, self._release, seconds)
            except WrongId as fault:
                raise Breach("ids", str(fault)) from None
            self._note_success("ids")
            if isinstance(reply, protocol.Produced):
                if not read_answer(reply, stage).files.get("adsl.csv"):
                    what = "said `produced`, but left adsl.csv absent or empty"
                    is_first = "output" not in self.findings
                    raise Breach("output", what) if is_first else AdapterFault(what)
                self._note_success("output")
            return reply

    def _repeat(self, usual: protocol.RunReply, case: Case, folder: str = "plain") -> None:
        reply = self._run(case, folder)
        if reply.outcome != usual.outcome:
            raise AdapterFault(f"answered {_describe(reply)} where it had said `{usual.outcome}`")

    @contextmanager
    def _checking(self, check: str) -> Iterator[None]:
        try:
            yield
        except AdapterFault as fault:
            process = self._process
            self.kill_process()
            log = process.take_log().strip().rpartition(b"\n")[2] if process else b""
            what = f"{fault}. Its log ends {_excerpt(log)}" if log else str(fault)
            self._note_breach(fault.check if isinstance(fault, Breach) else check, what)
        else:
            self._note_success(check)

    def _note_success(self, check: str) -> None:
        self.findings.setdefault(check, CheckResult(check, "ok"))

    def _note_breach(self, check: str, what: str) -> None:
        self.findings[check] = CheckResult(check, "broken", f"It {what}.", _FIXES[check])

    def _skip(self, check: str, why: str) -> None:
        self.findings[check] = CheckResult(check, "not checked", why)


def _describe(reply: protocol.RunReply | protocol.CheckReply) -> str:
    return f"`{reply.outcome}`" + (f" ({reply.message[:300]})" if reply.message else "")


def _excerpt(line: bytes) -> str:
    return repr(line[:200].decode(errors="replace").rstrip("\r\n"))
