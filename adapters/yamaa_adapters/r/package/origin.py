"""Tells the `r` adapter where nox got yamaa's R package, or why the package is absent."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

ABSENCE_VARIABLE = "YAMAA_R_ABSENT_BECAUSE"
_FILE = "conformance-origin.json"


@dataclass(frozen=True)
class Origin:
    """The source package from which an installed package was built."""

    source: str
    """Its URL without credentials, or its file name if the user gave a file."""
    sha256: str


def write_origin(package: Path, origin: Origin) -> None:
    (package / _FILE).write_text(json.dumps(asdict(origin)), "utf-8")


def read_origin(package: Path) -> Origin | None:
    """Return the origin of the package installed in this folder, if this suite built it."""
    path = package / _FILE
    return Origin(**json.loads(path.read_text("utf-8"))) if path.is_file() else None
