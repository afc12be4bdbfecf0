"""A user's machine, on which nox sessions get yamaa's R package from a local repository."""

import os
import re
import shutil
import subprocess
import sys
import tarfile

from conftest import ROOT, STAND_IN, Finished, write_files
from yamaa_adapters.r.package.cache import get_packages
from yamaa_adapters.r.package.toolchain import Toolchain

# Runs nox's sessions in the tests' own environment, which has all that they would install.
NOX = [sys.executable, "-m", "nox", "--no-venv", "--no-install", "--script-mode=none"]


def pack(tarball, version="0.6.2", package=STAND_IN, files=None):
    """Write a source package of this version, with some files added or replaced."""
    draft = shutil.copytree(package, tarball.with_name("draft"))
    text = re.sub("(?m)^Version: .*", f"Version: {version}", (draft / "DESCRIPTION").read_text())
    write_files(draft, {"DESCRIPTION": text} | (files or {}))
    with tarfile.open(tarball, "w:gz") as archive:
        archive.add(draft, "yamaa")
    shutil.rmtree(draft)
    return tarball


class Machine:
    """A user's machine, with a CRAN-like repository in a folder."""

    def __init__(self, path, project=ROOT):
        self.noxfile = project / "noxfile.py"
        self.path, self.repository, self.cache = path, path / "my cran", path / "cache"
        self.variables = {"YAMAA_R_REPOSITORY": self.repository.as_uri(), "HOME": str(path)}
        self.reports, self.rust_installs = [], 0

    def publish(self, version="0.6.2", folder="", **options):
        tarball = self.repository / "src/contrib" / folder / f"yamaa_{version}.tar.gz"
        tarball.parent.mkdir(parents=True, exist_ok=True)
        return pack(tarball, version, **options)

    def get(self, *wanted, retry=False):
        toolchain = Toolchain(os.environ | self.variables, self.install_rust, self.reports.append)
        return get_packages(wanted, self.cache, toolchain, retry=retry)

    def install_rust(self):
        self.rust_installs += 1  # the tests' own environment already has it

    @property
    def builds(self):
        return sum("about ten minutes" in line for line in self.reports)

    def nox(self, session, *arguments):
        """Run a session in the tests' own environment."""
        command = [*NOX, "-f", self.noxfile, f"--envdir={self.cache}", "-s", session]
        done = subprocess.run(
            [*command, "--", *arguments],
            cwd=self.path,
            env=os.environ | self.variables,
            capture_output=True,
            text=True,
        )
        assert "Traceback" not in done.stderr, done.stderr
        return Finished(done.returncode, done.stdout, done.stderr, self.path / "reports/latest")
