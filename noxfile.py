# /// script
# dependencies = ["nox[rattler]>=2026.10.20"]
# ///
"""The project's jobs. Python 3.12, R and rpy2 come from conda-forge, so pip is all a user needs."""

import argparse
import hashlib
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import nox

ROOT = Path(__file__).resolve().parent
sys.path[:0] = [str(ROOT), str(ROOT / "adapters")]

from tools.watch.request import parse_request, start_folder  # noqa: E402
from tools.watch.upstream import newest_release  # noqa: E402
from yamaa_adapters.r.package.cache import get_packages  # noqa: E402
from yamaa_adapters.r.package.origin import ABSENCE_VARIABLE  # noqa: E402
from yamaa_adapters.r.package.toolchain import Toolchain  # noqa: E402
from yamaa_adapters.serving import Unavailable  # noqa: E402

ENVIRONMENTS = ROOT / ".nox"
if " " in str(ROOT):  # conda-forge's R cannot start from a path that holds a space
    tag = hashlib.sha256(bytes(ROOT)).hexdigest()[:8]
    ENVIRONMENTS = Path.home() / ".cache" / f"yamaa-conformance-{tag}"
REPORTS = ROOT / "reports"
PILOT = ROOT / "examples" / "pilot"

PYTHON, OLDEST_PYTHON = "3.12", "3.11"
R_PACKAGES = ["admiral>=1.5", "dplyr", "haven", "lubridate", "readr", "stringr", "tidyr"]
"""What the reference programs use."""
R_STACK = ["r-base>=4.4", "rpy2>=3.6", *(f"r-{name}" for name in R_PACKAGES)]
RUST = "rust>=1.82"
YAMAA = "0.6.2"
"""The yamaa that sessions install. The package itself accepts any later one too."""
LOWEST_TESTS = ["help", "readers", "sas_readers", "study_files", "compare_datasets"]

nox.options.envdir = str(ENVIRONMENTS)
nox.options.default_venv_backend = "rattler"
nox.options.reuse_venv = "yes"
nox.options.error_on_missing_interpreters = True


def install_r_stack(session: nox.Session, *more: str) -> None:
    session.conda_install(*R_STACK, *more, channel="conda-forge", auto_offline=False)
    # The user's own R packages were built for another R, so they stay out of the session.
    session.env.update(R_HOME=None, R_LIBS=None, R_LIBS_SITE=None, R_LIBS_USER="NULL")
    session.env["R_ENVIRON_USER"] = os.devnull


def pinned_yamaa(version: str = YAMAA) -> str:
    return f"yamaa=={version}; python_version >= '3.12'"


def install_project(session: nox.Session, *groups: str, yamaa: str = YAMAA) -> None:
    tools = nox.project.dependency_groups(nox.project.load_toml(), *groups)
    install(session, "--editable", ".", pinned_yamaa(yamaa), *tools)


def install(session: nox.Session, *packages: str) -> None:
    """Install packages, and let Python compile only the modules that get imported."""
    session.install("--no-compile", *packages)
    # Some images set this, and each of the many child processes would compile the source again.
    session.env["PYTHONDONTWRITEBYTECODE"] = None


def r_libraries(
    session: nox.Session, wanted: Sequence[str | Path], *, retry: bool = False
) -> list[Path]:
    """Return an R library with yamaa's package for each release or tarball. Raises Unavailable."""
    # The user's .Renviron counts here, since it may name a mirror.
    variables = os.environ | session.env | {"R_ENVIRON_USER": os.environ.get("R_ENVIRON_USER")}
    environment = {name: value for name, value in variables.items() if value is not None}
    environment["PATH"] = os.pathsep.join([*(session.bin_paths or []), os.environ["PATH"]])
    toolchain = Toolchain(
        environment,
        install_rust=lambda: session.conda_install(RUST, channel="conda-forge", auto_offline=False),
        report=session.log,
    )
    return get_packages(wanted, session.cache_dir.resolve() / "r-packages", toolchain, retry=retry)


def r_environments(session: nox.Session, *releases: str) -> list[dict[str, str]]:
    """Return the variables that give `r` each release's package, or that tell it why none runs."""
    try:
        return [{"R_LIBS": str(library)} for library in r_libraries(session, releases)]
    except Unavailable as reason:
        both = f"It needs the R packages of {' and '.join(releases)}. " if len(releases) > 1 else ""
        return [{ABSENCE_VARIABLE: f"{both}{reason}"} for _ in releases]


def r_release(session: nox.Session) -> str | None:
    """Return the release whose R package the arguments of `run` need, or None without `r`."""
    parser = argparse.ArgumentParser("nox -s conformance --", add_help=False, allow_abbrev=False)
    for option in ("--adapter", "--command", "--batch"):
        parser.add_argument(option, action="append", default=[])
    parser.add_argument("--release")
    parser.add_argument("--python")
    parser.add_argument("--help", "-h", action="store_true")
    given, _ = parser.parse_known_args(session.posargs)
    runs_every_adapter = not (given.adapter or given.command or given.batch)
    if given.help or not (runs_every_adapter or "r" in given.adapter):
        return None
    if given.release:  # `run` takes 0.9 for 0.9.0, but a package is named in full
        return f"{given.release}.0" if given.release.count(".") == 1 else str(given.release)
    return (given.python and yamaa_version(session, given.python)) or YAMAA


def yamaa_version(session: nox.Session, python: str | Path) -> str:
    """Return the version of the interpreter's yamaa, or empty text if it has none."""
    code = (
        "from importlib.metadata import distributions\n"
        "print(next((each.version for each in distributions(name='yamaa')), ''))"
    )
    printed = session.run(python, "-c", code, external=True, silent=True, log=False, stderr=None)
    return (printed or "").strip()


@nox.session(python=PYTHON)
def conformance(session: nox.Session) -> None:
    """Run the catalogue and print the parity matrix. Arguments go to `yamaa-conformance run`."""
    install_r_stack(session)
    install_project(session)
    with session.chdir(session.invoked_from):
        release = r_release(session)
        [env] = r_environments(session, release) if release else [{}]
        session.run("yamaa-conformance", "run", *session.posargs, env=env)


@nox.session(python=PYTHON)
def tests(session: nox.Session) -> None:
    """Test the harness and the adapters. Arguments go to pytest."""
    install_r_stack(session, RUST)
    install_project(session, "tests", "pilot")
    # By default the files with the fewest tests would come last, and those are the slowest.
    by_file = ["--numprocesses=auto", "--dist=loadfile", "--no-loadscope-reorder"]
    session.run("pytest", "-q", *by_file, *session.posargs)


@nox.session(python=PYTHON)
def lint(session: nox.Session) -> None:
    """Run ruff, strict mypy and the import contracts, and lint the cases and the workflows."""
    session.conda_install("actionlint", channel="conda-forge", auto_offline=False)
    install_project(session, "lint")
    session.run("ruff", "check")
    session.run("ruff", "format", "--check")
    session.run("mypy")
    session.run("lint-imports", "--no-cache")
    session.run("yamaa-conformance", "cases", "lint")
    session.run("actionlint", *sorted(ROOT.glob(".github/workflows/*.yml")))


@nox.session(python=[PYTHON, OLDEST_PYTHON], reuse_venv=False, default=False)
@nox.parametrize("source", ["wheel", "git"], ids=["wheel", "git"])
def installed(session: nox.Session, source: str) -> None:
    """Install as a user does, and run the catalogue in another folder. Arguments go to `run`."""
    has_yamaa = session.python == PYTHON
    with TemporaryDirectory() as scratch:
        package = (build_wheel if source == "wheel" else make_git_url)(session, Path(scratch))
        install(session, package, pinned_yamaa())
        required = ["python" if has_yamaa else "sas", "duckdb"]
        with session.chdir(scratch):
            options = [*(f"--require={name}" for name in required), *session.posargs]
            shown = str(session.run("yamaa-conformance", "run", *options, silent=True))
    session.log(shown)
    if catalogue_digest(session) != catalogue_digest(session, ROOT / "cases"):
        session.error("The installed catalogue is not the one in cases/.")
    if not has_yamaa and "python: not run. yamaa needs Python 3.12" not in shown:
        session.error("The run does not say why `python` could not run.")


@nox.session(python=OLDEST_PYTHON, reuse_venv=False, default=False)
def lowest(session: nox.Session) -> None:
    """Run a few tests with each direct dependency at its lower bound."""
    session.install("uv")
    uv_install = ["python", "-m", "uv", "pip", "install", "--quiet"]
    session.run(*uv_install, "--resolution=lowest-direct", "--editable", ".")
    session.run(*uv_install, *nox.project.dependency_groups(nox.project.load_toml(), "tests"))
    session.env["PYTHONDONTWRITEBYTECODE"] = None
    session.run("pytest", "-q", *(f"tests/test_{name}.py" for name in LOWEST_TESTS))
    with TemporaryDirectory() as out:
        adapters = [
            f"--{option}={name}" for option in ("adapter", "require") for name in ("duckdb", "sas")
        ]
        session.run(
            "yamaa-conformance", "run", "adam", "parquet", "sas-files", *adapters, f"--out={out}"
        )


def catalogue_digest(session: nox.Session, *folder: Path) -> str:
    module = "yamaa_conformance.certificate.archive"
    return str(session.run("python", "-m", module, *folder, silent=True))


def build_wheel(session: nox.Session, scratch: Path) -> str:
    session.install("build")
    session.run("python", "-m", "build", "--outdir", scratch, ROOT, silent=True)  # through an sdist
    return str(next(scratch.glob("*.whl")))


def make_git_url(session: nox.Session, scratch: Path) -> str:
    """Return the URL of a new repository that holds the checkout, uncommitted changes included."""
    repository = scratch / "repository.git"
    git = ["git", f"--git-dir={repository}", f"--work-tree={ROOT}"]
    author = ["-c", "user.name=nox", "-c", "user.email=nox@localhost", "-c", "commit.gpgsign=false"]
    for step in (["init"], ["add", "--all"], [*author, "commit", "--message=Snapshot"]):
        session.run(*git, *step, external=True, silent=True)
    return f"git+{repository.as_uri()}"


@nox.session(python=PYTHON, default=False)
def site(session: nox.Session) -> None:
    """Build the site in reports/latest/site. Arguments go to `yamaa-conformance site`."""
    install_project(session)
    with session.chdir(session.invoked_from):
        session.run("yamaa-conformance", "site", *session.posargs)


@nox.session(python=PYTHON, default=False)
def pilot(session: nox.Session) -> None:
    """Compare the CDISC pilot's ADaM with the published. Arguments go to the first `qc`."""
    install_r_stack(session)
    install_project(session, "pilot")
    session.run("python", PILOT / "write_data.py")
    qc = ["yamaa-conformance", "qc", f"{PILOT}/project.yaml", f"--against={PILOT}/published"]
    programs = (f"--program={PILOT}/programs/adtte.{suffix}" for suffix in ("R", "py", "sas"))
    with session.chdir(session.invoked_from):
        session.run(*qc, f"--waivers={PILOT}/waivers.yaml", *session.posargs)
        session.run(*qc, "--name=ADTTE", *programs)


@nox.session(python=PYTHON, default=False)
def benchmark(session: nox.Session) -> None:
    """Run a script of tools/benchmarks/, named by the first argument."""
    name, *arguments = session.posargs or ["harness"]
    if name == "xpt":
        install_r_stack(session, "r-diffdf")
    install_project(session, "pilot")
    session.run("python", "-m", f"tools.benchmarks.{name}", *arguments)


@nox.session(python=PYTHON, default=False)
def mutation(session: nox.Session) -> None:
    """Try the cases against mutants of the DuckDB engine or, with `studies`, of their specs."""
    install_project(session)
    if session.posargs[:1] == ["studies"]:
        session.run("python", "-m", "tools.mutation.studies", *session.posargs[1:])
    else:
        session.run("python", "-m", "tools.mutation", *session.posargs)


@nox.session(python=PYTHON, default=False)
def binaries(session: nox.Session) -> None:
    """Rebuild the cases' binary files from their binaries.yaml. Arguments: globs of cases."""
    install_project(session)
    session.run("python", "-m", "tools.binaries", *session.posargs)


@nox.session(python=PYTHON, default=False)
def parity(session: nox.Session) -> None:
    """Write release notes from two yamaa versions or wheels. More arguments go to `changes`."""
    if len(session.posargs) < 2:
        session.error("Name two releases or wheels: nox -s parity -- 0.5.0 0.6.2")
    old, new, *flags = session.posargs
    folder = REPORTS / "latest" / "parity"
    notes = folder / "notes.md"
    notes.unlink(missing_ok=True)
    install_r_stack(session)
    install_project(session)
    with session.chdir(session.invoked_from):
        pythons = [install_release(session, old, "old"), install_release(session, new, "new")]
        # R runs on both sides or on neither, or its cases would seem to have stopped running.
        envs = r_environments(session, *(yamaa_version(session, python) for python in pythons))
        records = [
            run_release(session, python, env, folder / side)
            for side, python, env in zip(("old", "new"), pythons, envs, strict=True)
        ]
        session.run("yamaa-conformance", "changes", *records, "--out", notes, *flags)


def install_release(session: nox.Session, release: str, side: str) -> Path:
    """Install a version or a wheel of yamaa into a new environment, and return its interpreter."""
    home = Path(session.create_tmp(), side).resolve()
    python = home / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    wanted = release if release.endswith(".whl") else f"yamaa=={release}"
    session.run("python", "-m", "venv", "--clear", home)
    session.run(python, "-m", "pip", "install", wanted, external=True, silent=True)
    return python


def run_release(session: nox.Session, python: Path, env: dict[str, str], out: Path) -> Path:
    """Run the catalogue on one release's two packages, and return the path of the record."""
    adapters = ["--adapter=python", "--require=python", f"--python={python}", "--adapter=r"]
    if ABSENCE_VARIABLE not in env:
        adapters.append("--require=r")
    (out / "run.json").unlink(missing_ok=True)  # a crash also exits with 1
    run = ["yamaa-conformance", "run", *adapters, f"--out={out}"]
    session.run(*run, env=env, success_codes=[0, 1], silent=True)
    return out / "run.json"


@nox.session(python=PYTHON, default=False)
def record(session: nox.Session) -> None:
    """Run the bundled adapters, and rewrite reports/yamaa-VERSION.json. Argument: VERSION."""
    version, *_ = session.posargs or [YAMAA]
    install_r_stack(session)
    install_project(session, yamaa=version)
    latest = REPORTS / "latest"
    (latest / "run.json").unlink(missing_ok=True)  # a crash also exits with 1
    [env] = r_environments(session, version)
    run = ["yamaa-conformance", "run", f"--release={version}", f"--out={latest}"]
    session.run(*run, env=env, success_codes=[0, 1])
    session.run("python", "-m", "yamaa_conformance.report.release", latest / "run.json", REPORTS)


@nox.session(python=PYTHON, default=False)
def watch(session: nox.Session) -> None:
    """Run the catalogue and yamaa's benchmarks on its newest release. For arguments: -- --help."""
    with session.chdir(session.invoked_from):
        request = parse_request(session.posargs)
        folder = start_folder()
    install_r_stack(session)
    install_project(session)
    with session.chdir(session.invoked_from):
        python = install_release(session, request.release or newest(session, request.source), "new")
        version = yamaa_version(session, python) or session.error("That wheel is not yamaa's.")
        [env] = r_environments(session, version)
    scratch = python.parents[2] / "source"
    jobs = [f"--jobs={request.jobs}"] if request.jobs else []
    arguments = [*jobs, version, python, request.source, folder, scratch]
    # The workflow publishes the watch's own summary, in place of one for each run.
    without_summary = {**env, "GITHUB_STEP_SUMMARY": None}
    session.run("python", "-m", "tools.watch", *map(str, arguments), env=without_summary)


def newest(session: nox.Session, source: str) -> str:
    # A release that needs a later Python must fail to install, and not be passed over.
    pip = ["python", "-m", "pip", "index", "versions", "yamaa", "--ignore-requires-python"]
    try:
        return newest_release(
            source, lambda: str(session.run(*pip, silent=True, success_codes=[0, 1])), session.warn
        )
    except Unavailable as reason:
        session.error(str(reason))


@nox.session(python=PYTHON, default=False)
def install_r(session: nox.Session) -> None:
    """Build yamaa's R package, even if that failed before. Arguments: releases or tarballs."""
    install_r_stack(session)
    with session.chdir(session.invoked_from):
        wanted = [
            each if each[:1].isdigit() and not os.path.isfile(each) else Path(each)
            for each in session.posargs or [YAMAA]
        ]
        try:
            libraries = r_libraries(session, wanted, retry=True)
        except Unavailable as reason:
            session.error(str(reason))
    for library in libraries:
        session.log(f"yamaa's R package {library.name} is installed in {library}.")


if __name__ == "__main__":
    nox.main()
