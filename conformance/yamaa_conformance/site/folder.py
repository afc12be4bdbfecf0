"""Writes the site to a folder, which may hold a user's other files."""

from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from yamaa_conformance.errors import CannotRun
from yamaa_conformance.record import RecordModel, as_json
from yamaa_conformance.support.documents import read_stored
from yamaa_conformance.support.folders import staging_dir

LISTING = ".site-files.json"


class SiteManifest(RecordModel):
    """The files that the last build wrote. The next build replaces or removes only these."""

    format: Literal[1]
    files: tuple[str, ...]


def write_site(folder: Path, files: Iterable[tuple[str, str]]) -> None:
    listing, advice = folder / LISTING, "Choose another --out."
    ours: set[str] = set()
    if listing.exists():
        ours.update(read_stored(listing, SiteManifest, "a list of the site's files", advice).files)
    try:
        # Every file is staged first, so a failure leaves the previous site whole.
        with staging_dir(folder) as staging:
            drafts = {}
            for number, (name, text) in enumerate(files):
                if name not in ours and (folder / name).exists():
                    if not text:  # an empty marker such as .nojekyll, which is there already
                        continue
                    raise CannotRun(f"{folder / name} is not a file of the site. {advice}")
                drafts[name] = staging / str(number)
                drafts[name].write_bytes(text.encode(errors="backslashreplace"))
            for path in ((folder / name).resolve() for name in ours - drafts.keys()):
                if path.is_relative_to(folder.resolve()):
                    path.unlink(missing_ok=True)
            listing.write_bytes(as_json(SiteManifest(format=1, files=tuple(drafts))))
            for name, draft in drafts.items():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                draft.replace(folder / name)
    except OSError as error:
        place = error.filename or folder
        raise CannotRun(f"Cannot build the site in {folder}: {place}: {error.strerror}.") from None
