"""Runs R, its compilers and Rust to build a source package."""

import os
import re
import shutil
import subprocess
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from yamaa_adapters.serving import Unavailable

_REPOSITORIES = Path(__file__).with_name("repositories.R")
_PROFILE_SECONDS = 30
_PROGRESS_SECONDS = 20


@dataclass(frozen=True)
class Toolchain:
    environment: Mapping[str, str]
    """Its PATH leads to R, and to Rust once that is installed."""
    install_rust: Callable[[], None]
    report: Callable[[str], None]
    """Shows a line of progress to the user."""

    def compatibility_tag(self) -> str:
        """Return the R series and platform. A compiled package works wherever both are the same."""
        code = 'cat("R", format(getRversion()[1, 1:2]), R.version$platform, sep = "-")'
        return self._output("Rscript", "--vanilla", "-e", code)

    def repositories(self) -> list[str]:
        """Return the repositories that the user's own R settings name, or else CRAN."""
        with TemporaryDirectory() as scratch:
            listing = Path(scratch, "repositories")
            self._output("Rscript", "--no-init-file", str(_REPOSITORIES), str(listing))
            if not listing.is_file():
                raise Unavailable("Your .Rprofile ends R before it has named its repositories.")
            return listing.read_text("utf-8").splitlines()

    def rust_variables(self) -> dict[str, str]:
        """Install Rust, and return the variables that make Cargo use R's own compilers.

        conda-forge's compilers have prefixed names, and Cargo would look for plain `cc` and `ar`.
        """
        self.install_rust()
        host = self._output("rustc", "-vV").partition("host: ")[2].split()[0]
        tools = {name: self._output("R", "CMD", "config", name) for name in ("CC", "CXX", "AR")}
        variables = {name: command.split()[0] for name, command in tools.items() if command}
        target = re.sub(r"\W", "_", host).upper()
        return variables | {f"CARGO_TARGET_{target}_LINKER": variables.get("CC", "cc")}

    def build(self, tarball: Path, library: Path, log: Path, variables: Mapping[str, str]) -> bool:
        """Install the tarball in the library, and return whether it then loads in a new R."""
        # The user's own R settings are for another R. Temporary files go when the build's do.
        isolated = dict.fromkeys(
            ("R_MAKEVARS_USER", "R_PROFILE_USER", "R_ENVIRON_USER"), os.devnull
        )
        environment = {**self.environment, **variables, **isolated, "TMPDIR": str(library.parent)}
        load = 'invisible(loadNamespace("yamaa", lib.loc = commandArgs(trailingOnly = TRUE)))'
        commands = [
            [self._find("R"), "CMD", "INSTALL", f"--library={library}", str(tarball)],
            [self._find("Rscript"), "--vanilla", "-e", load, str(library)],
        ]
        return all(self._run_with_progress(command, environment, log) for command in commands)

    def _run_with_progress(
        self, command: list[str], environment: Mapping[str, str], log: Path
    ) -> bool:
        started = time.monotonic()
        with (
            log.open("ab") as output,
            subprocess.Popen(
                command, env=environment, stdin=subprocess.DEVNULL, stdout=output, stderr=output
            ) as process,
        ):
            while process.returncode is None:
                try:
                    process.wait(_PROGRESS_SECONDS)
                except subprocess.TimeoutExpired:
                    minutes, seconds = divmod(round(time.monotonic() - started), 60)
                    latest = log.read_text("utf-8", errors="replace").strip().rpartition("\n")[2]
                    self.report(f"Building, {minutes}:{seconds:02} so far: {latest.strip()[:80]}")
        return process.returncode == 0

    def _output(self, program: str, *arguments: str) -> str:
        try:
            done = subprocess.run(
                [self._find(program), *arguments],
                env={**self.environment, "R_MAKEVARS_USER": os.devnull},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                encoding="utf-8",
                errors="replace",
                timeout=_PROFILE_SECONDS,
            )
        except subprocess.TimeoutExpired:
            raise Unavailable(f"{program} gave no answer in {_PROFILE_SECONDS} s.") from None
        if done.returncode:
            raise Unavailable(f"{program} failed: {' '.join(done.stderr.split())[-300:]}")
        return done.stdout.strip()

    def _find(self, program: str) -> str:
        if found := shutil.which(program, path=self.environment.get("PATH")):
            return found
        raise Unavailable(f"{program} is not installed. Run nox without -R or --no-install.")
