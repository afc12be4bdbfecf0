"""Stage 2, check: enforces every rule that can be decided before any data is read."""

from yamaa_adapters.duckdb.check.bindings import check_bindings
from yamaa_adapters.duckdb.check.columns import check_columns
from yamaa_adapters.duckdb.check.declarations import check_declarations
from yamaa_adapters.duckdb.check.intermediates import check_before_pruning, check_intermediates
from yamaa_adapters.duckdb.check.pruning import expand_windows, prune
from yamaa_adapters.duckdb.check.submission import check_submission
from yamaa_adapters.duckdb.load.shapes import check_required_fields
from yamaa_adapters.duckdb.model.nodes import Constant, Node, Text, walk
from yamaa_adapters.duckdb.model.spec import Spec


def check(spec: Spec) -> None:
    """Check and prune the spec, and put its columns in the order in which they are derived."""
    check_required_fields(spec, deep=False)
    expand_windows(spec)
    check_before_pruning(spec)
    prune(spec)
    check_required_fields(spec)
    check_intermediates(spec)
    for part in walk(spec):
        if isinstance(part, Node | Text):
            part.check(spec.release)
        elif isinstance(part, Constant):
            part.check()
    check_declarations(spec)
    check_columns(spec)
    check_bindings(spec)
    check_submission(spec)
