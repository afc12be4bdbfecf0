"""The `yamaa-duckdb` command."""

import atexit
import gc
import signal
import socket
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib import metadata
from pathlib import Path
from typing import Annotated, NoReturn

import duckdb
import typer

from yamaa_adapters.duckdb import engine
from yamaa_adapters.duckdb.errors import Rejected, Unsupported
from yamaa_adapters.duckdb.load.documents import is_project
from yamaa_adapters.duckdb.project_run import run_project
from yamaa_adapters.duckdb.release import VERSIONS, Release, Version
from yamaa_adapters.duckdb.run.database import Database
from yamaa_adapters.duckdb.without_data import check_project, check_spec

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
SpecPath = Annotated[Path, typer.Argument(metavar="SPEC", exists=True, dir_okay=False, hidden=True)]
Name = Annotated[
    str | None,
    typer.Option(metavar="DOMAIN", help="Of a project, only the spec with this domain."),
]
ReleaseOption = Annotated[
    Version,
    typer.Option(
        "--release", metavar="VERSION", help=f"The release of yamaa: {', '.join(VERSIONS)}."
    ),
]
Section = Annotated[
    str | None, typer.Option(metavar="NAME", help="Of a project, only sdtm, adam or send.")
]


def _print_version(asked: bool) -> None:
    if asked:
        print(metadata.version("yamaa-conformance"))
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """An independent yamaa engine that compiles a spec to DuckDB SQL.

    It exits with status 0 when it is done, 1 when it rejects the spec or its data, and 2 when it
    could not run.

    Example: yamaa-duckdb run adsl.yaml
    """


@app.command()
def run(
    file: SpecPath,
    section: Section = None,
    name: Name = None,
    version: ReleaseOption = VERSIONS[0],
    memory_limit: Annotated[
        str | None,
        typer.Option(metavar="SIZE", help="Such as 2GB. Beyond it, DuckDB spills to disk."),
    ] = None,
    threads: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="For DuckDB; by default one per core.")
    ] = None,
) -> None:
    """Write the outputs of a spec or a project, whole or not at all.

    Example: yamaa-duckdb run project.yaml --section adam --memory-limit 2GB
    """
    release = Release(version)
    runs_project = _is_whole_project(file, release, name)
    if section is not None and not runs_project:
        _stop(2, "--section goes with a project file, and not with --name")
    with closing(Database(memory_limit, threads)) as database, _cancelled_by_signals(database):
        if runs_project:
            written = run_project(file, release, database, section)
        else:
            written = engine.run(file, release, database, name)
    for path in written:
        print(f"Wrote {path}")


@app.command()
def check(file: SpecPath, name: Name = None, version: ReleaseOption = VERSIONS[0]) -> None:
    """Find the first fault of a spec or a project, without its data.

    It opens no input, runs no project code and writes nothing.

    Example: yamaa-duckdb check project.yaml
    """
    release = Release(version)
    with closing(Database()) as database:
        if _is_whole_project(file, release, name):
            check_project(file, release, database)
        else:
            check_spec(file, release, database, name)
    print(f"Found no fault in {name or file}. A run also checks what depends on the data.")


@app.command()
def sql(file: SpecPath, name: Name = None, version: ReleaseOption = VERSIONS[0]) -> None:
    """Print the SQL that `run` would execute.

    The inputs are read for their headers and syntax.

    Example: yamaa-duckdb sql adlb.yaml > adlb.sql
    """
    release = Release(version)
    if _is_whole_project(file, release, name):
        _stop(2, f"{file} is a project; choose one of its specs with --name DOMAIN")
    sys.stdout.buffer.write(engine.show_sql(file, release, name).encode() + b"\n")


@app.command()
def submission(
    file: Annotated[
        Path, typer.Argument(metavar="PROJECT", exists=True, dir_okay=False, hidden=True)
    ],
    section: Section = None,
    created: Annotated[
        str | None,
        typer.Option(metavar="TIME", help="Such as 2026-01-15T09:30:00; by default now, in UTC."),
    ] = None,
    version: ReleaseOption = VERSIONS[0],
) -> None:
    """Write a project's Define-XML and transport files.

    The datasets are those that `run` has saved. Each section is written whole or not at all.

    Example: yamaa-duckdb submission project.yaml --section sdtm
    """
    from yamaa_adapters.duckdb.submission.composition import submit  # slow to import

    release = Release(version)
    if not is_project(file, release):
        _stop(2, f"a submission needs a project file, and {file} has no `type: project`")
    with closing(Database()) as database, _cancelled_by_signals(database):
        submitted = submit(file, release, database, section, created)
    for path in submitted.written:
        print(f"Wrote {path}")
    if submitted.rejection:
        raise submitted.rejection


def _is_whole_project(file: Path, release: Release, name: str | None) -> bool:
    if name is not None and not is_project(file, release):
        _stop(2, f"--name goes with a project file, and {file} has no `type: project`")
    return name is None and is_project(file, release)


def main() -> None:
    gc.set_threshold(100_000)  # a run makes many objects, and few of them become cyclic garbage
    atexit.register(gc.freeze)
    try:
        with _interruptible():
            app(prog_name="yamaa-duckdb")
    except KeyboardInterrupt:
        _stop(2, "interrupted")
    except SystemExit as ending:
        if ending.code != 128 + signal.SIGINT:  # Typer's status for Ctrl-C
            raise
        _stop(2, "interrupted")
    except Rejected as rejection:
        _stop(1, f"{rejection} [{rejection.condition}, phase {rejection.phase}]")
    except Unsupported as gap:
        _stop(2, f"{gap} [unsupported]")
    except (OSError, duckdb.Error) as error:
        _stop(2, str(error).partition("\n")[0])
    except Exception:  # Python's own status, 1, would look like a rejection
        traceback.print_exc()
        _stop(2, "this is a fault of yamaa-duckdb itself; please report it")


@contextmanager
def _interruptible() -> Iterator[None]:
    """End in KeyboardInterrupt after Ctrl-C or SIGTERM, whichever error DuckDB turned it into."""
    interrupted = False

    def interrupt(*_: object) -> None:
        nonlocal interrupted
        if not interrupted:  # a second one must not stop the removal of temporary files
            interrupted = True
            raise KeyboardInterrupt

    signal.signal(signal.SIGINT, interrupt)
    signal.signal(signal.SIGTERM, interrupt)
    try:
        yield
    finally:
        if interrupted:
            raise KeyboardInterrupt


@contextmanager
def _cancelled_by_signals(database: Database) -> Iterator[None]:
    """Cancel the query from another thread, since Python runs no handler during a long step."""
    receiver, sender = socket.socketpair()
    sender.setblocking(False)

    def watch() -> None:
        with receiver:
            while receiver.recv(1):
                database.interrupt()

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    previous = signal.set_wakeup_fd(sender.fileno())
    try:
        yield
    finally:
        signal.set_wakeup_fd(previous)
        sender.close()
        watcher.join()


def _stop(status: int, message: str) -> NoReturn:
    print(f"error: {message}", file=sys.stderr)
    sys.exit(status)
