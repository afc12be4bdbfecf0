"""Gets the source tree of a release, from a git repository, a checkout or an archive."""

import lzma
import tarfile
import zipfile
import zlib
from collections.abc import Iterable
from pathlib import Path

from tools.watch.request import is_url
from tools.watch.upstream import clone
from yamaa_adapters.r.package.sources import without_credentials
from yamaa_adapters.serving import Unavailable
from yamaa_conformance.catalogue.benchmarks import BENCHMARKS

_MAX_UNPACKED_BYTES = 2**31
# tarfile raises KeyError for a hard link to a file that the archive lacks.
_DAMAGED = (tarfile.TarError, zipfile.BadZipFile, EOFError, KeyError, zlib.error, lzma.LZMAError)


def get_benchmarks(source: str, version: str, scratch: Path) -> Path:
    """Return the tree's `benchmarks/` folder. `scratch` must not exist. Raises Unavailable."""
    if is_url(source):
        return _find_benchmarks(clone(source, version, scratch), without_credentials(source))
    path = Path(source)
    return _find_benchmarks(path if path.is_dir() else _unpack(path, scratch), path.name)


def _unpack(archive: Path, folder: Path) -> Path:
    """Unpack a tar or zip file. Nothing is written, and no link leads, outside the folder."""
    try:
        if tarfile.is_tarfile(archive):
            with tarfile.open(archive) as tar:
                _limit_size(archive, (member.size for member in tar))
                tar.extractall(folder, filter="data")
        else:
            # zipfile drops `..` from names, and makes no links.
            with zipfile.ZipFile(archive) as zipped:
                _limit_size(archive, (member.file_size for member in zipped.infolist()))
                zipped.extractall(folder)
    except tarfile.FilterError as error:
        raise Unavailable(
            f"{archive.name} is not safe to unpack: {error.tarinfo.name!r} is a special file, "
            "or leads out of the archive."
        ) from None
    except _DAMAGED:
        raise Unavailable(f"{archive.name} is not a complete tar or zip archive.") from None
    except (OSError, RuntimeError) as error:  # zipfile raises the second for an encrypted file
        cause = getattr(error, "strerror", None) or error
        raise Unavailable(f"Cannot read {archive.name}: {cause}.") from None
    return folder


def _limit_size(archive: Path, sizes: Iterable[int]) -> None:
    total = 0
    for size in sizes:
        total += size
        if total > _MAX_UNPACKED_BYTES:
            raise Unavailable(f"{archive.name} holds more than {_MAX_UNPACKED_BYTES >> 30} GB.")


def _find_benchmarks(folder: Path, name: str) -> Path:
    """Look in the folder, then in the one subfolder in which an archive wraps its files."""
    if (folder / BENCHMARKS).is_dir():
        return folder / BENCHMARKS
    if folder.name == BENCHMARKS:
        return folder
    match list(folder.glob(f"*/{BENCHMARKS}/")):
        case [benchmarks]:
            return benchmarks
    raise Unavailable(f"{name} has no {BENCHMARKS}/ folder.")
