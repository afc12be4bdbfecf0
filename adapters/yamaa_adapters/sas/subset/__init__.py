"""An interpreter for the subset of SAS that docs/running/sas.md lists."""

from pathlib import Path

from yamaa_adapters.sas.subset.errors import Unsupported
from yamaa_adapters.sas.subset.program import run_program
from yamaa_adapters.sas.subset.row_order import depends_on_row_order
from yamaa_adapters.sas.subset.session import Session
from yamaa_adapters.sas.subset.source import read_text, statements

MAX_PROGRAM_BYTES = 2_000_000


def run_file(program: Path) -> None:
    """Run a SAS program. Relative paths in it start at its folder."""
    text = read_text(program)
    if len(text) > MAX_PROGRAM_BYTES:
        raise Unsupported(f"a program of more than {MAX_PROGRAM_BYTES:,} bytes")
    session = Session(program.parent)
    run_program(session, statements(text))
    if session.has_queried and depends_on_row_order(session, text):
        raise Unsupported("relying on an order of PROC SQL's rows that no ORDER BY fixes")
