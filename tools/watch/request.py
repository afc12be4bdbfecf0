"""The arguments of `nox -s watch`, and the folder for its results."""

import argparse
import re
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from packaging.version import InvalidVersion, Version

REPOSITORY = "https://github.com/elong0527/yamaa.git"
FOLDER = Path("reports/latest/watch")
SUMMARY = "summary.md"
_UNFINISHED = """\
# yamaa watch

**UNFINISHED: yamaa could not be found or installed, or the run was cut short.** The log of
`nox -s watch` gives the cause. There is no record to commit.
"""


@dataclass(frozen=True)
class Request:
    release: str | None
    """A version or the path of a wheel. None asks for the newest release."""
    source: str
    """The URL of a git repository, or the absolute path of a checkout or an archive."""
    jobs: int | None


def is_url(source: str) -> bool:
    return bool(re.match(r"[a-z][a-z+]+://", source))


def parse_request(arguments: Sequence[str]) -> Request:
    parser = argparse.ArgumentParser("nox -s watch --", allow_abbrev=False)
    parser.add_argument(
        "release",
        nargs="?",
        type=_release,
        metavar="VERSION_OR_WHEEL",
        help="default: the newest release",
    )
    parser.add_argument(
        "--source",
        default=REPOSITORY,
        type=lambda source: source if is_url(source) else _local_path(source),
        help="yamaa's source tree: a checkout, an archive or a git URL (default: %(default)s)",
    )
    parser.add_argument("--jobs", type=_jobs, metavar="N", help="cases to run at a time")
    return Request(**vars(parser.parse_args(arguments)))


def start_folder() -> Path:
    """Remove the earlier results, and leave a summary that is true until this run finishes."""
    if FOLDER.exists():
        shutil.rmtree(FOLDER)
    FOLDER.mkdir(parents=True)
    (FOLDER / SUMMARY).write_text(_UNFINISHED, "utf-8")
    return FOLDER.resolve()


def _release(text: str) -> str:
    if text.endswith(".whl"):
        return text if is_url(text) else _local_path(text)
    try:
        return str(Version(text.removeprefix("yamaa-")))
    except InvalidVersion:
        raise argparse.ArgumentTypeError(
            f"{text!r} is neither a version, such as 0.9.0, nor a wheel"
        ) from None


def _local_path(text: str) -> str:
    path = Path(text).resolve()
    if path.is_relative_to(FOLDER.resolve()):
        raise argparse.ArgumentTypeError(f"each run empties {FOLDER}; move {text} elsewhere")
    return str(path)


def _jobs(text: str) -> int:
    if not (text.isdecimal() and int(text)):
        raise argparse.ArgumentTypeError("write a whole number above 0")
    return int(text)
