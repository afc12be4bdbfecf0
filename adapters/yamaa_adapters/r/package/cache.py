"""The cache of built packages: one R library for each version, R series and platform."""

import re
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from yamaa_adapters.r.package.origin import read_origin, write_origin
from yamaa_adapters.r.package.sources import (
    REPOSITORY_VARIABLE,
    VERSION,
    SourcePackage,
    download,
    read_tarball,
)
from yamaa_adapters.r.package.toolchain import Toolchain
from yamaa_adapters.serving import Unavailable

_ERROR = re.compile(r"^.*\berror\b.*$", re.IGNORECASE | re.MULTILINE)


def get_packages(
    wanted: Sequence[str | Path], cache: Path, toolchain: Toolchain, *, retry: bool = False
) -> list[Path]:
    """Return an R library that holds the package, for each release or tarball in `wanted`.

    Nothing is built until every source is in hand. A build that failed before is repeated only
    with `retry`. Raises Unavailable, with the reason and the fix, if any package cannot be had.
    """
    folder = cache / toolchain.compatibility_tag()
    found = {each: _find(each, folder, toolchain) for each in dict.fromkeys(wanted)}
    for source in found.values():
        if isinstance(source, SourcePackage) and not retry:
            _refuse_failed_build(source, folder)
    libraries = {
        each: source if isinstance(source, Path) else _build(source, folder, toolchain)
        for each, source in found.items()
    }
    return [libraries[each] for each in wanted]


def _find(wanted: str | Path, folder: Path, toolchain: Toolchain) -> Path | SourcePackage:
    """Return the cached library, or else the source package to build."""
    if isinstance(wanted, Path):
        source = read_tarball(wanted)
        library = folder / source.version
        cached = read_origin(library / "yamaa")
        return library if cached and cached.sha256 == source.origin.sha256 else source

    # The R package of a release candidate, such as 0.7.0rc1, has the final version number.
    if not (numbers := VERSION.match(wanted)):
        raise Unavailable(f"{wanted} is not a release of yamaa. Write it like 0.6.2.")
    version = numbers[0]
    if read_origin(folder / version / "yamaa"):
        return folder / version
    install = f"run `nox -s install_r -- yamaa_{version}.tar.gz` on a copy"
    if version != wanted:
        raise Unavailable(f"No repository has the R package of yamaa {wanted}, so {install}.")
    repository = toolchain.environment.get(REPOSITORY_VARIABLE, "").strip()
    if repository.lower() == "none":
        raise Unavailable(
            f"yamaa's R package {version} is not in the cache, and {REPOSITORY_VARIABLE} is none. "
            f"Unset that variable, or {install}."
        )
    repositories = [repository] if repository else toolchain.repositories()
    return download(version, repositories, from_github=not repository)


def _build(source: SourcePackage, folder: Path, toolchain: Toolchain) -> Path:
    """Build in a temporary library, so that only a package that loads enters the cache."""
    toolchain.report(
        f"Building yamaa's R package {source.version} from {source.origin.source}. This is done "
        f"once, and takes about ten minutes. To skip it, press Ctrl-C and set "
        f"{REPOSITORY_VARIABLE}=none."
    )
    variables = toolchain.rust_variables() if source.needs_rust else {}
    folder.mkdir(parents=True, exist_ok=True)
    library = folder / source.version
    with TemporaryDirectory(prefix="building-", dir=folder) as temporary:
        scratch = Path(temporary)
        tarball, draft, log = scratch / "yamaa.tar.gz", scratch / "library", scratch / "build.log"
        tarball.write_bytes(source.content)
        draft.mkdir()
        if not toolchain.build(tarball, draft, log, variables):
            log.replace(_failure_log(source, folder))
            _refuse_failed_build(source, folder)
        write_origin(draft / "yamaa", source.origin)
        if library.exists():
            library.rename(scratch / "replaced")
        draft.rename(library)
    _failure_log(source, folder).unlink(missing_ok=True)
    return library


def _failure_log(source: SourcePackage, folder: Path) -> Path:
    """Return the path of a failed build's log. It has the checksum, so a new source is retried."""
    return folder / f"failed-{source.version}-{source.origin.sha256[:12]}.log"


def _refuse_failed_build(source: SourcePackage, folder: Path) -> None:
    log = _failure_log(source, folder)
    if log.is_file():
        error = _ERROR.search(log.read_text("utf-8", errors="replace"))
        cause = f" ({error[0].strip()[:200]})" if error else ""
        raise Unavailable(
            f"The build of yamaa's R package {source.version} failed{cause}. Its log is {log}. "
            f"To try again, run `nox -s install_r -- {source.version}`, or give it the tarball."
        )
