"""The releases of yamaa that cases can hold for, and the release that a version belongs to."""

from packaging.version import InvalidVersion, Version

RELEASES = ("0.6.2", "0.7.0", "0.8.0", "0.9.0")
"""Oldest first."""
DEFAULT_RELEASE = RELEASES[0]
"""Applies where nothing names a release, as in everything that suite 0.1.0 stored."""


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
    is_later = version is not None and _series(version) > _series(Version(RELEASES[-1]))
    upgrade = ", or upgrade yamaa-conformance" if is_later else ""
    raise UnknownRelease(
        f"{text!r} is not a release of yamaa that this suite knows. "
        f"Choose from {', '.join(RELEASES)}{upgrade}"
    )


def release_of(version: str | None) -> str:
    """Return the newest release that is not above this version of yamaa, or else the default."""
    parsed = _parse_version(version or "")
    return (parsed and _newest_up_to(parsed)) or DEFAULT_RELEASE


def _parse_version(text: str) -> Version | None:
    try:
        return Version(text)
    except InvalidVersion:
        return None


def _newest_up_to(version: Version) -> str | None:
    return next((release for release in reversed(RELEASES) if Version(release) <= version), None)


def _series(version: Version) -> tuple[int, int, int]:
    return version.epoch, version.major, version.minor
