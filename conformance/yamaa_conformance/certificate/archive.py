"""Packs the copy of the catalogue that a bundle holds, so that later releases can verify it."""

import io
import sys
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from yamaa_conformance.catalogue.benchmarks import is_benchmark
from yamaa_conformance.catalogue.layout import BENCHMARK, DESCRIPTION, REVIEWS
from yamaa_conformance.catalogue.reviews.lifecycle import with_lifecycle
from yamaa_conformance.catalogue.rules import rule_files
from yamaa_conformance.catalogue.selection import Catalogue
from yamaa_conformance.certificate.manifest import digest
from yamaa_conformance.errors import CannotRun
from yamaa_conformance.support.folders import Files, files_under, write_files

MAX_BYTES = 2**30
_RELEASED = Path(__file__).with_name("released_catalogues.txt")


def catalogue_files(catalogue: Catalogue) -> Files:
    """Return every case as an unreviewed draft, so that recording a review changes no digest."""
    paths = {f"rules/{path.name}": path for path in rule_files(catalogue.root)}
    for case_id, folder in catalogue.folders.items():
        for path in files_under(folder):
            within = path.parts[len(folder.parts) :]
            if within[0] != REVIEWS:
                paths["/".join((case_id, *within))] = path
    if sum(path.stat().st_size for path in paths.values()) > MAX_BYTES:
        raise CannotRun(f"{catalogue.given} holds over {MAX_BYTES >> 30} GB; certify fewer cases.")
    files = {name: path.read_bytes() for name, path in paths.items()}
    for case_id, folder in catalogue.folders.items() if catalogue.has_benchmarks else ():
        if is_benchmark(folder):  # it may be one only by its place, which the archive does not keep
            files.setdefault(f"{case_id}/{BENCHMARK}", b"")
    for name in files.keys() & {f"{case_id}/{DESCRIPTION}" for case_id in catalogue.folders}:
        files[name] = with_lifecycle(files[name], "draft")
    return files


def is_released_catalogue(catalogue_digest: str) -> bool:
    """Return whether this is the digest of this release's catalogue, or of an earlier one."""
    released = {line.partition(" ")[0] for line in _RELEASED.read_text("utf-8").splitlines()}
    return catalogue_digest in released or catalogue_digest == digest(catalogue_files(Catalogue()))


def pack(files: Files) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def unpack(packed: bytes) -> Files:
    """Return the files. Raise ValueError for an archive that `pack` could not have made."""
    try:
        with zipfile.ZipFile(io.BytesIO(packed)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
                raise ValueError(f"it holds over {MAX_BYTES >> 30} GB")
            files = {name: archive.read(name) for name in archive.namelist()}
            if len(files) != len(archive.namelist()):
                raise ValueError("it holds two files of one name")
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise ValueError(str(error)) from None
    if any(Path(name).anchor or ".." in Path(name).parts for name in files):
        raise ValueError("a path leads out of it")
    return files


@contextmanager
def opened(files: Files) -> Iterator[Catalogue]:
    with TemporaryDirectory(prefix="yamaa-") as scratch:
        write_files(Path(scratch), files)
        yield Catalogue(Path(scratch))


if __name__ == "__main__":
    print(digest(catalogue_files(Catalogue(*map(Path, sys.argv[1:])))))
