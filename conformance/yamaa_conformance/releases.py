"""The releases of yamaa that cases can hold for, and the release that a version belongs to."""

from functools import cache
from typing import Annotated

from packaging.specifiers import SpecifierSet
from packaging.version import InvalidVersion, Version
from pydantic import AfterValidator, Field

RELEASES = ("0.6.2", "0.7.0", "0.8.0", "0.9.0")
"""Oldest first."""
DEFAULT_RELEASE = RELEASES[0]
"""Applies where nothing names a release, as in everything that suite 0.1.0 stored."""


def _check_range(releases: str) -> str:
    try:
        SpecifierSet(releases)
    except ValueError:
        raise ValueError('Write a range of versions, such as ">=0.6.2,<0.7"') from None
    return releases


ReleaseRange = Annotated[str, AfterValidator(_check_range)]
"""Such as ">=0.6.2,<0.9". The empty range holds every release."""
StoredRelease = Annotated[str, Field(pattern=r"^[0-9]{1,9}\.[0-9]{1,9}\.[0-9]{1,9}$")]
"""A release in a stored file, which a later suite may have written."""


class UnknownRelease(ValueError):
    """The text names no release that this suite can judge."""


def parse_release(text: str) -> str:
    """Return the release that a user or an adapter names. Both 0.9 and 0.9.1 name 0.9.0.

    Raise UnknownRelease for a candidate, whose behaviour lies somewhere between two releases,
    and for a version outside the known releases and their patches.
    """
    version = _parse_version(text)
    if version is not None and not version.is_prerelease:
        release = _newest_up_to(version)
        if release and _series(Version(release)) == _series(version):
            return release
    upgrade = ", or upgrade yamaa-conformance" if _is_later(version) else ""
    raise UnknownRelease(
        f"{text!r} is not a release of yamaa that this suite knows. "
        f"Choose from {', '.join(RELEASES)}{upgrade}"
    )


def release_of(version: str | None) -> str:
    """Return the newest release that is not above this version of yamaa, or else the default."""
    parsed = _parse_version(version or "")
    return (parsed and _newest_up_to(parsed)) or DEFAULT_RELEASE


@cache
def in_range(release: str, releases: str) -> bool:
    return SpecifierSet(releases).contains(release, prereleases=True)


def releases_in(releases: str) -> tuple[str, ...]:
    """Return the known releases that a range holds."""
    return tuple(release for release in RELEASES if in_range(release, releases))


def release_label(release: str, provisional: bool) -> str:
    return f"release {release} (provisional)" if provisional else f"release {release}"


def release_notice(release: str, provisional: bool, detail: str = "") -> list[str]:
    """Return the lines with which a report names its release. `detail` follows the number."""
    caveats = [provisional_caveat(release)] if provisional else []
    return [f"Judged at release {release}{detail}.", *caveats]


def provisional_caveat(release: str) -> str:
    return (
        f"Release {release} is provisional: no tracked record shows yamaa's own engine on it, so "
        "it is known only from yamaa's release notes and rules."
    )


def later_version_caveat(name: str, version: str) -> list[str]:
    """Return a warning if this version of yamaa is beyond the known releases and their patches."""
    if not _is_later(_parse_version(version)):
        return []
    return [
        f"{name} {version} is newer than {RELEASES[-1]}, the newest release that this suite knows. "
        "A failure may be an intended change, and its new features are not in the catalogue."
    ]


def _is_later(version: Version | None) -> bool:
    return version is not None and _series(version) > _series(Version(RELEASES[-1]))


def _parse_version(text: str) -> Version | None:
    try:
        return Version(text)
    except InvalidVersion:
        return None


def _newest_up_to(version: Version) -> str | None:
    return next((release for release in reversed(RELEASES) if Version(release) <= version), None)


def _series(version: Version) -> tuple[int, int, int]:
    return version.epoch, version.major, version.minor
