"""The `yamaa-conformance` command."""

import atexit
import gc
import signal
import sys
import traceback
from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Annotated

import typer

from yamaa_conformance import __version__
from yamaa_conformance.cli.help import SECTIONS, Command, SectionedGroup, with_whole_examples
from yamaa_conformance.errors import CannotRun

# A command's module has the command's name, unless it is listed here. The module holds a function
# of that name or, for a group, HELP and COMMANDS.
_MODULES = {"verify": "certify", "export": "remote", "grade": "remote"}


def application(arguments: Sequence[str]) -> typer.Typer:
    """Build the app with only the command asked for, since importing them all doubles start-up."""
    app = typer.Typer(
        cls=SectionedGroup,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    app.callback(help=with_whole_examples(_options.__doc__))(_options)
    names = {name for section in SECTIONS.values() for name in section}
    if "--version" in arguments[:1]:
        return app
    for name in names.intersection(arguments[:1]) or sorted(names):
        module = import_module(f"{__name__}.{_MODULES.get(name, name)}")
        if hasattr(module, "COMMANDS"):
            group = typer.Typer(no_args_is_help=True, help=with_whole_examples(module.HELP))
            for member, function in module.COMMANDS.items():
                _add(group, member, function)
            app.add_typer(group, name=name)
        else:
            _add(app, name, getattr(module, name))
    return app


def _add(group: typer.Typer, name: str, function: Callable[..., None]) -> None:
    group.command(name, cls=Command, help=with_whole_examples(function.__doc__))(function)


def _print_version(asked: bool) -> None:
    if asked:
        print(__version__)
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """An independent conformance suite for the yamaa language.

    Every command exits with status 0 when all is as expected, 1 for differences or unexpected
    results, and 2 when it could not run.

    Example: yamaa-conformance run --adapter python --adapter duckdb
    """


def _withdraw_earlier_reports(arguments: Sequence[str]) -> None:
    command = next((word for word in arguments if not word.startswith("-")), None)
    if command in ("run", "grade", "merge") and arguments[0] != "--version":
        import_module(f"{__name__}.running").withdraw_earlier_reports(arguments)


def main() -> None:
    # The collector would walk each library again and again while it loads, and once more at exit.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    try:
        _withdraw_earlier_reports(sys.argv[1:])
        application(sys.argv[1:])(prog_name="yamaa-conformance")
    except SystemExit as ending:
        if ending.code != 128 + signal.SIGINT:  # Typer's status for Ctrl-C
            raise
        message = "Interrupted."
    except KeyboardInterrupt:  # while the command was being imported
        message = "Interrupted."
    except CannotRun as error:
        message = str(error)
    except OSError as error:
        message = f"{error.filename}: {error.strerror}." if error.filename else str(error)
    except Exception:  # Python's own status, 1, would look like a finding
        traceback.print_exc()
        message = "This is a fault of yamaa-conformance itself. Please report it."
    print(f"error: {message}", file=sys.stderr)
    sys.exit(2)
