"""The releases of yamaa that this engine implements, and how their behaviour differs.

A behaviour that changed is declared here by name. A field, a choice or an operation that was
added declares its release where it is defined. No other code compares versions.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, get_args

Version = Literal["0.6.2", "0.7.0", "0.8.0", "0.9.0"]
VERSIONS: tuple[Version, ...] = get_args(Version)


@dataclass(frozen=True)
class Since:
    """The releases from `first` on, up to but not including `until`.

    As an attribute of `Release`, it reads as whether that release is one of them.
    """

    first: Version
    until: Version | None = None

    def __get__(self, release: Release, owner: type | None = None) -> bool:
        return release in self

    def __contains__(self, release: Release) -> bool:
        end = VERSIONS.index(self.until) if self.until else None
        return release.version in VERSIONS[VERSIONS.index(self.first) : end]


@dataclass(frozen=True)
class Release:
    version: Version = VERSIONS[0]

    # Files of the language
    accepts_long_forms = Since("0.9.0")
    """A value that has a short form may also be written in its long form (SCHEMA-15)."""
    files_may_declare_an_encoding = Since("0.9.0")
    """A file with `encoding: utf-8` may hold characters outside ASCII (SPEC-8)."""

    # Layers and projects
    root_blocks_compose_by_field = Since("0.7.0")
    """A layer's `output` and `submission` keep the inherited fields that they omit (LAYER-5)."""
    later_codelist_replaces_earlier = Since("0.7.0")
    """A source may declare the `id` of a codelist that an earlier source has (CT-1)."""
    codelists_may_share_a_name = Since("0.9.0")
    broken_spec_keeps_its_name = Since("0.7.0")
    """A listed spec that cannot be loaded is named by the `domain` in its own file (PROJECT-5)."""
    overwriting_an_input_is_invalid = Since("0.9.0")
    """OUTPUT-9 forbids it. In earlier releases this engine refuses it too, after other checks."""

    # Numbers and text
    limits_built_text = Since("0.7.0")
    """No operation builds a text of more than 1 MiB (TEXT-2)."""
    ties_round_up_at_any_size = Since("0.9.0")
    """A half such as 2.675, in at most fifteen digits, rounds up however it is stored (CSV-9)."""
    zero_has_no_sign = Since("0.9.0")
    """No zero is negative (VALUE-4)."""
    reads_bare_decimal_point = Since("0.9.0")
    """`.5` and `5.` are numeric text (VALUE-6)."""
    refuses_overflowing_text = Since("0.9.0")
    """`1e400` fails to parse, and is no longer missing (VALUE-6)."""
    constant_group_has_no_spread = Since("0.9.0")
    """The mean of equal values is that value, whatever their sum (FORMULA-19)."""

    # Dates and times
    has_time_type = Since("0.9.0")
    """Formulas and stored files may hold a time of day (VALUE-13)."""
    parses_to_the_minute = Since("0.9.0")
    """A datetime from text without seconds has the collected precision `minute` (VALUE-16)."""
    to_date_skips_zones = Since("0.9.0")
    """`to_date` reads text that ends in a fraction of a second or a zone (TIME-2)."""
    imputes_time_of_a_date = Since("0.9.0")
    """`impute` makes a datetime of a date (TIME-8)."""
    shifts_by_months = Since("0.9.0")
    """`shift` moves a date by an `amount` of months or years (TIME-14)."""
    rounds_duration_text = Since("0.9.0")
    """`duration_text` rounds a float's seconds, and does not write all their digits (TIME-21)."""

    # Inputs and outputs
    ignores_final_blank_lines = Since("0.7.0")
    """Blank lines at the end of a CSV input are no records (CSV-11)."""
    reads_quoted_carriage_returns = Since("0.9.0")
    """A carriage return in a quoted CSV field is part of the value (CSV-11)."""
    reads_single_floats = Since("0.7.0")
    """A Parquet FLOAT field is a float (PARQUET-7)."""
    reads_any_timestamp_unit = Since("0.7.0")
    """A Parquet timestamp may count milliseconds or nanoseconds (PARQUET-7)."""
    uses_stored_sas_encoding = Since("0.7.0")
    """A SAS dataset's header names its encoding, and a declared one must agree (SAS-2)."""
    reads_ascii_xml = Since("0.7.0")
    """An ODM file may declare US-ASCII (ODM-1)."""
    compresses_parquet = Since("0.8.0")
    """Parquet output is compressed with Zstandard (PARQUET-4)."""

    # Lookups and aggregates
    aggregates_narrow_on_derivations = Since("0.9.0")
    """An aggregate's filter and bounds may name what its derivations bind (LOOKUP-22)."""
    lookups_read_the_row_by_domain = Since("0.9.0")
    """A lookup's filter and derivations may read a column as DOMAIN.COLUMN (LOOKUP-8)."""
    has_record_relations = Since("0.9.0")
    """A lookup or an aggregate may read the records of an intermediate without a key (LOOKUP-3)."""

    # Rows, windows and the run report
    types_order_terms_before_data = Since("0.7.0")
    """An order term is refused if its types may not compare, whatever its values (VALUE-22)."""
    types_filters_before_data = Since("0.9.0")
    """A `RecordFilter` is refused if its types do not compare, whatever its values (FORMULA-5)."""
    refuses_idle_selection = Since("0.9.0")
    """A source that reaches one value takes no `keep`, nor `absent` unless it has a filter."""
    counts_default_absent_of_own_records = Since("0.9.0")
    """A filtered read of the row's records counts `absent` even if it declares none (COLUMN-14)."""
    filters_groups_before_windows = Since("0.9.0")
    """A grouped template's filter runs before its windows, unless it reads one (COLUMN-9)."""
    refuses_column_reads_of_derived_driver = Since("0.9.0")
    """Only a row template can read what its driving intermediate derives (ROW-2)."""
    reads_calculated_history = Since("0.8.0")
    """A backward `row_value` may read its own column, or a later one (WINDOW-12)."""
    history_spans_drivers = Since("0.9.0")
    """Columns that read their own history may complete the rows of several drivers."""
    reports_text_date_order = Since("0.9.0")
    """The run report warns where text order decides between two dates (CHECK-27)."""

    # Submission metadata
    predecessor_copies_through_a_lookup = Since("0.7.0")
    """A read through a plain lookup is a copy of its input's column (SUB-20)."""
    text_length_may_be_omitted = Since("0.7.0")
    """Text needs a declared length only in a section that has no transport (SUB-7)."""
    mixed_templates_are_derived = Since("0.9.0")
    """A column that its templates derive in different ways admits the origin Derived (SUB-19)."""
    transport_rechecks_keys = Since("0.9.0")
    """The keys and mandatory values of a saved dataset are checked again (JSON-5)."""
    reports_numeric_width = Since("0.9.0")
    """The run report warns of a number that is wider than its metadata says (SUB-29)."""

    # Define-XML and transport files
    submission_needs_a_transport = Since("0.7.0")
    """A section whose context is Submission declares a transport (DEFINE-4)."""
    marks_items_without_data = Since("0.7.0")
    """With a transport, a column or an entry that holds no value has def:HasNoData (SUB-28)."""
    created_may_end_in_z = Since("0.9.0")
    """A submission's creation time may be marked as UTC (DEFINE-3)."""
    define_2_0_omits_terminology = Since("0.9.0")
    """Define-XML 2.0 leaves out a codelist's standard, which it refused before (DEFINE-29)."""
    project_check_reports_2_0_origins = Since("0.9.0")
    """Checking a project refuses an origin that its Define-XML 2.0 cannot hold (PROJECT-7)."""
    define_2_0_writes_edt = Since("0.9.0")
    """Define-XML 2.0 writes a value collected from a vendor as eDT (DEFINE-29)."""
    reproduced_entries_stand_alone = Since("0.9.0")
    """A reproduced entry inherits only `data_type` and `mandatory` (DEFINE-30)."""
    reproduced_where_names_its_column = Since("0.9.0")
    """A reproduced entry may select on the column that it describes (DEFINE-30)."""
    reproduced_lists_hold_one_value = Since("0.9.0")
    """In reproduced metadata, IN and NOTIN may list a single value (SUB-12)."""
