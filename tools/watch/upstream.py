"""Finds yamaa's newest release, and clones a release from a git repository."""

import os
import re
import subprocess
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from packaging.version import InvalidVersion, Version

from tools.watch.request import is_url
from yamaa_adapters.r.package.sources import without_credentials
from yamaa_adapters.serving import Unavailable

_TAG = "yamaa-v"
_GIT_SECONDS = 600


def newest_release(source: str, pip_listing: Callable[[], str], warn: Callable[[str], None]) -> str:
    """Return the newest release that the repository has tagged, or else the newest that pip finds.

    `pip_listing` returns the output of `pip index versions`. Raises Unavailable.
    """
    if is_url(source):
        try:
            return _newest(_tags(source), f"{without_credentials(source)} has no tag of a release.")
        except Unavailable as reason:
            warn(f"{reason} Taking the newest release that pip finds.")
    listed = re.search(r"^Available versions: (.*)", pip_listing(), re.MULTILINE)
    return _newest(
        _by_version(listed[1].split(",") if listed else []),
        "pip finds no release of yamaa. Check pip's index, or name a version or a wheel.",
    )


def _newest(versions: Iterable[Version], complaint: str) -> str:
    if final := [version for version in versions if not (version.is_prerelease or version.local)]:
        return str(max(final))
    raise Unavailable(complaint)


def _by_version(texts: Iterable[str]) -> dict[Version, str]:
    """Return the texts that are versions. A tag may spell 0.9.0rc1 as 0.9.0-rc.1."""
    versions = {}
    for text in texts:
        with suppress(InvalidVersion):
            versions[Version(text)] = text
    return versions


def _tags(url: str) -> dict[Version, str]:
    """Return the repository's tags of yamaa, without their prefix."""
    listing = _git("ls-remote", "--tags", "--refs", "--", url)
    return _by_version(re.findall(rf"\trefs/tags/{_TAG}(\S+)", listing))


def clone(url: str, version: str, folder: Path) -> Path:
    """Clone the tag of this version into a new folder. Raises Unavailable."""
    if not (tag := _tags(url).get(Version(version))):
        raise Unavailable(f"{without_credentials(url)} has no tag {_TAG}{version}.")
    exact_bytes = "--config=core.autocrlf=false"
    _git("clone", "--quiet", "--depth=1", exact_bytes, f"--branch={_TAG}{tag}", "--", url, folder)
    return folder


def _git(*arguments: str | Path) -> str:
    try:
        done = subprocess.run(
            ["git", *arguments],
            env=os.environ | {"GIT_TERMINAL_PROMPT": "0"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_GIT_SECONDS,
        )
    except FileNotFoundError:
        raise Unavailable("git is not installed.") from None
    except subprocess.TimeoutExpired:
        raise Unavailable(f"git {arguments[0]} did not finish in {_GIT_SECONDS} s.") from None
    if done.returncode:
        cause = without_credentials(done.stderr.strip().partition("\n")[0])
        raise Unavailable(f"git {arguments[0]} failed ({cause}).")
    return done.stdout
