"""Finds, downloads and inspects the source package of a release."""

import base64
import hashlib
import io
import re
import tarfile
import urllib.request
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from email.parser import BytesHeaderParser
from http.client import HTTPException
from pathlib import Path, PurePosixPath
from urllib.error import HTTPError, URLError
from urllib.parse import unquote, urlsplit

from yamaa_adapters.r.package.origin import Origin
from yamaa_adapters.serving import Unavailable

REPOSITORY_VARIABLE = "YAMAA_R_REPOSITORY"
VERSION = re.compile(r"\d+(?:[.-]\d+)+")
"""The form that R allows for a package's version."""

_GITHUB_RELEASES = "https://github.com/elong0527/yamaa/releases/download"
_MAX_BYTES = 500 * 2**20
_SILENCE_SECONDS = 6


@dataclass(frozen=True)
class SourcePackage:
    version: str
    needs_rust: bool
    origin: Origin
    content: bytes


def read_tarball(path: Path) -> SourcePackage:
    try:
        with path.open("rb") as file:
            return _inspect(file.read(_MAX_BYTES + 1), path.name)
    except OSError as error:
        raise Unavailable(f"Cannot read {path}: {error.strerror}.") from None
    except ValueError as error:
        raise Unavailable(f"{path} {error}. Give a source package, yamaa_VERSION.tar.gz.") from None


def download(version: str, repositories: Sequence[str], *, from_github: bool) -> SourcePackage:
    """Return the release's source package from the first place that has it."""
    name = f"yamaa_{version}.tar.gz"
    # Some mirrors give each archived version a folder of its own.
    folders = ["", "Archive/yamaa/", f"Archive/yamaa/{version}/"]
    places = {
        repository: [f"{repository.rstrip('/')}/src/contrib/{folder}{name}" for folder in folders]
        for repository in repositories
    }
    if from_github:
        places[_GITHUB_RELEASES] = [f"{_GITHUB_RELEASES}/yamaa-v{version}/{name}"]
    causes = []
    for place, urls in places.items():
        try:
            return _download_first(urls, version)
        except ValueError as cause:
            causes.append(f"{without_credentials(place)} {cause}")
    raise Unavailable(
        f"{name} could not be downloaded: {'; '.join(causes)}. Set {REPOSITORY_VARIABLE} to a "
        f"repository that has it, or run `nox -s install_r -- {name}` on a copy."
    )


def _download_first(urls: Sequence[str], version: str) -> SourcePackage:
    """Return the package from the first URL that has it.

    The message of a ValueError is written to follow the repository's name.
    """
    for url in urls:
        if (content := _fetch(url)) is None:
            continue
        try:
            package = _inspect(content, without_credentials(url))
        except ValueError as error:
            raise ValueError(f"sent a file that {error}") from None
        if package.version != version:
            raise ValueError(f"sent version {package.version} under that name")
        return package
    raise ValueError("does not have it")


def _fetch(url: str) -> bytes | None:
    """Return the content at the URL, or None if the server has no such file."""
    parts = urlsplit(url)
    if parts.scheme not in ("https", "http", "file"):
        raise ValueError("is not an https, http or file URL")
    request = urllib.request.Request(without_credentials(url).replace(" ", "%20"))
    if parts.username:
        credentials = unquote(f"{parts.username}:{parts.password or ''}").encode()
        token = base64.b64encode(credentials).decode()
        request.add_unredirected_header("Authorization", f"Basic {token}")
    try:
        with urllib.request.urlopen(request, timeout=_SILENCE_SECONDS) as response:
            return bytes(response.read(_MAX_BYTES + 1))
    except HTTPError as error:
        if error.code == 404:
            return None
        raise ValueError(f"answered with HTTP status {error.code}") from None
    except (OSError, HTTPException) as error:
        cause = error.reason if isinstance(error, URLError) else error
        if isinstance(cause, FileNotFoundError):
            return None
        raise ValueError(f"cannot be reached ({cause})") from None


def _inspect(content: bytes, source: str) -> SourcePackage:
    """Read a source package. The message of a ValueError is written to follow the file's name."""
    if len(content) > _MAX_BYTES:
        raise ValueError(f"is larger than {_MAX_BYTES >> 20} MB")
    try:
        with tarfile.open(fileobj=io.BytesIO(content)) as archive:
            members = {PurePosixPath(member.name): member for member in archive if member.isfile()}
            at_top = [path for path in members if path.parts[1:] == ("DESCRIPTION",)]
            file = archive.extractfile(members[at_top[0]]) if len(at_top) == 1 else None
            description = BytesHeaderParser().parsebytes(file.read() if file else b"")
    except (tarfile.TarError, EOFError, OSError, zlib.error):
        raise ValueError("is not a complete tar archive") from None
    name, version = (str(description.get(field, "")).strip() for field in ("Package", "Version"))
    if not VERSION.fullmatch(version):
        raise ValueError("is not an R package (Python's has a hyphen before the version)")
    if name != "yamaa":
        raise ValueError(f"is the R package {name}, not yamaa")
    requirements = str(description.get("SystemRequirements", "")).lower()
    needs_rust = any(word in requirements for word in ("cargo", "rustc")) or any(
        path.suffix == ".rs" or path.name == "Cargo.toml" for path in members
    )
    origin = Origin(source, hashlib.sha256(content).hexdigest())
    return SourcePackage(version, needs_rust, origin, content)


def without_credentials(url: str) -> str:
    return re.sub(r"(?<=://)[^/]*@", "", url, count=1)
