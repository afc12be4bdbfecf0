# An AI model listed these entries, and a second model checked the list against yamaa's notes.
# docs/contributing/cases.md describes the format.
format: 1
source: {path: docs/releases/0.9.0.md, commit: 1c9cff7fd34442f318b426c7f6062c5c6374c96e}

# The registry at this commit also has unchosen_selection. The notes never mention it, so it may be
# later than 0.9.0, and it is left out.
conditions:
  source: {path: yaml/conditions.yaml, commit: 858983a896c88e6aa071a714388822c3ce59b20e}
  added:
    analysis_dataset_invalid: {phases: [validation], rules: [DEFINE-32]}
    fixed_width_columns_invalid: {phases: [validation], rules: [CSV-18]}
    invalid_repeat_count: {phases: [join], rules: [LOOKUP-29]}
    invalid_source_encoding: {phases: [validation], rules: [SPEC-8]}
    missing_text_collision: {phases: [output], rules: [CSV-17]}
    missing_text_not_applicable: {phases: [validation], rules: [CSV-17]}
    numeric_width_failed: {phases: [verification], rules: [SUB-29]}
    source_record_short: {phases: [ingest], rules: [CSV-18]}
    text_date_order: {phases: [derivation], rules: [CHECK-27]}
    unknown_dataset: {phases: [validation], rules: [DEFINE-32]}
    unlisted_pivot_name: {phases: [join], rules: [LOOKUP-28]}
  retired:
    redundant_long_form: {phases: [validation], rules: [SCHEMA-15]}
operations: [calendar_duration, to_time]

sections:
  Supported platforms:
    - id: platforms-of-0-9
      summary: The systems and versions of Python and R for which packages are built.
      kind: not-observable
      reason: It concerns how yamaa is built and shipped, and not what a specification gives.

  Upgrading:
    - id: historical-is-now-reproduced
      summary: The submission mode historical is renamed reproduced, and the old name is refused.
      kind: changed
      cases:
        - define-xml/historical-metadata-is-written-as-declared
        - define-xml/reproduced-metadata-is-written-as-declared
        - define-xml/rejects-mode-historical
        - define-xml/rejects-mode-reproduced
        - define-xml/rejects-reproduced-metadata-in-version-2-1
        - define-xml/rejects-reproduced-metadata-with-a-transport
        - define-xml/rejects-reproduced-column-without-mandatory
        - define-xml/rejects-reproduced-negative-significant-digits
        - define-xml/rejects-reproduced-length-of-zero
        - define-xml/rejects-reproduced-column-with-an-unknown-codelist
        - submission/rejects-failed-check-beside-reproduced-metadata
        - define-xml/rejects-historical-column-without-a-data-type
        - define-xml/rejects-historical-column-without-data
        - define-xml/rejects-historical-metadata-in-version-2-1
        - define-xml/rejects-historical-metadata-in-a-submission
        - define-xml/rejects-historical-metadata-with-a-transport
        - define-xml/rejects-reproduced-column-without-data
        - submission/rejects-failed-check-beside-historical-metadata

    - id: r-frame-time-zones
      summary: R refuses a data frame whose datetimes are in a zone other than UTC or GMT.
      kind: not-observable
      reason: A request names files only, so no case can pass a frame in memory.

    - id: r-function-result-in-gmt
      summary: An R project function may return a datetime in GMT as well as in UTC.
      kind: changed
      cases:
        - functions/r-body-may-return-a-datetime-in-gmt
      no_earlier_case: >-
        Earlier releases refuse the R body and accept the Python one, and a case must give the same
        result in each host language.

    - id: source-refuses-idle-selection
      summary: >-
        A source read that has only one value to give refuses order_by and keep, and also absent
        unless it has a filter.
      kind: changed
      cases:
        - lookup/idle-keep-and-absent-change-nothing
        - contexts/absent-answers-nothing-in-an-intermediate-or-a-pair
        - contexts/match-value-may-be-a-structured-source
        - checks/report-holds-a-handler-that-cannot-fire
        - lookup/rejects-keep-on-the-driver-record
        - lookup/rejects-keep-on-a-group-key
        - lookup/rejects-keep-on-an-output-column
        - lookup/rejects-keep-on-an-intermediate
        - lookup/rejects-absent-on-the-unfiltered-driver-record
        - lookup/rejects-absent-on-an-output-column
        - lookup/rejects-absent-on-an-intermediate

    - id: filtered-driver-read-answers-absent
      summary: >-
        When a filter keeps none of the row's own records, the read gives its declared absent value.
      kind: fix
      cases:
        - lookup/filtered-own-records-answer-absent
        - lookup/filtered-driver-record-answers-absent
        - checks/report-counts-absent-of-filtered-own-records

    - id: filtered-driver-read-counts-default-absent
      summary: >-
        The run report counts a filtered read that keeps none of the row's own records, even if the
        read declares no absent value (COLUMN-14).
      kind: changed
      cases:
        - checks/report-omits-default-absent-of-filtered-own-records
        - checks/report-counts-default-absent-of-filtered-own-records

    - id: no-negative-zero
      summary: A result of zero is never written or converted with a minus sign.
      kind: changed
      cases:
        - values/negative-zero-keeps-its-sign
        - values/zero-is-never-negative
        - parquet/zero-keeps-its-sign
        - parquet/zero-has-no-sign
        - functions/zero-crosses-without-a-sign
        - functions/test-passes-zero-without-a-sign
        - transport/json-writes-zero-without-a-sign

    - id: numeric-text-beyond-a-float
      summary: >-
        Text such as 1e400, too large for a float, is not a number. It used to be read as missing.
      kind: changed
      cases:
        - values/text-beyond-a-double-does-not-convert
        - values/text-beyond-a-double-is-missing
        - inputs/rejects-overflow-in-a-float-field
        - inputs/rejects-overflow-in-an-int-field
        - inputs/typed-field-reads-an-overflow-as-missing
        - dataset-json/number-beyond-a-double-is-missing
        - dataset-json/rejects-number-beyond-a-double

    - id: written-ties-round-up
      summary: >-
        A value written as a tie of at most fifteen significant digits rounds away from zero,
        however large it is.
      kind: changed
      cases:
        - formulas/rounding-reads-the-stored-value
        - csv/written-tie-of-a-large-value-is-shown-rounded-down
        - formulas/written-tie-rounds-up-at-any-size
        - formulas/greatest-ties-of-fifteen-digits-round-up
        - functions/test-rounds-a-large-written-tie-up

    - id: round-hint-states-the-tie-rule
      summary: The hint for a call of ROUND says how ties are rounded.
      kind: not-observable
      reason: Only a message or hint changes, and a case judges only phase and condition.

    - id: duration-text-rounds
      summary: >-
        duration_text rounds the seconds of a float amount to its new field decimals, which is six
        by default.
      kind: changed
      cases:
        - temporal/duration-text-puts-a-fraction-only-on-seconds
        - temporal/duration-text-rounds-seconds-to-six-places
        - temporal/duration-text-rounds-to-its-declared-decimals
        - temporal/rejects-duration-text-with-negative-decimals

    - id: numeric-width-warning
      summary: >-
        The run report warns of a number that is wider than its declared length, digits or format.
      kind: new
      uncovered: >-
        No rule of SUB-29 was found, and the notes say neither how a width is counted nor what the
        report's row holds. The case submission/number-wider-than-declared-is-published shows, for
        every release, that the output is still published.

    - id: output-may-not-name-an-input
      summary: An output or report may not have the path of a file that the specification reads.
      kind: changed
      cases:
        - output/dataset-may-share-the-name-of-an-input
        - output/rejects-dataset-on-an-inherited-input
        - output/rejects-dataset-on-its-own-dictionary
        - output/rejects-dataset-on-its-own-input
        - project/rejects-spec-that-reads-its-own-dataset
        - output/rejects-report-on-an-input-in-another-spelling
        - output/rejects-report-on-its-own-parent
        - output/rejects-dataset-on-a-codelist-file
      no_earlier_case: >-
        Earlier releases replace the file that they read. No case demands that loss of data.
      uncovered: >-
        No case writes over the specification's own file, a producer or the project file. Their
        names end in .yaml, which every release refuses for an output.

    - id: paths-differing-by-case-collide-on-macos
      summary: >-
        On macOS, two paths that differ only in letter case count as one file. That holds for
        transport and Define-XML files too.
      kind: changed
      uncovered: >-
        It holds on macOS and Windows only, and a case must give the same result on every platform.

    - id: constant-group-has-no-spread
      summary: >-
        A group of equal values has that value as its mean, and exactly zero as its variance and
        standard deviation.
      kind: changed
      cases:
        - aggregates/constant-group-has-no-spread
        - aggregates/constant-group-keeps-the-error-of-its-sum
        - aggregates/constant-group-trips-a-guard-in-each-context

    - id: datetime-without-seconds-has-minute-precision
      summary: A datetime read from text that has no seconds is known only to the minute.
      kind: changed
      cases:
        - temporal/converting-text-is-not-reading-it
        - temporal/datetime-from-text-without-seconds-is-collected-to-the-minute
        - temporal/minute-precision-follows-the-selected-datetime
        - temporal/minute-precision-follows-windows-and-ties

    - id: upgrading-reproduced-entry-bytes
      same_as: reproduced-entry-writes-only-its-own

    - id: column-metadata-reserves-omitted-and-order
      summary: A column's metadata may not have a key named omitted or order.
      kind: changed
      cases:
        - submission/metadata-may-use-keys-that-are-reserved-later
        - submission/key-is-reserved-only-at-its-own-level
        - submission/rejects-omitted-in-the-metadata-of-a-column
        - submission/rejects-order-in-the-metadata-of-a-column

    - id: dataset-metadata-reserves-codelists
      summary: A dataset's metadata may not have a key named codelists.
      kind: changed
      cases:
        - submission/metadata-may-use-keys-that-are-reserved-later
        - submission/key-is-reserved-only-at-its-own-level
        - submission/rejects-codelists-in-the-metadata-of-a-dataset

    - id: dataset-json-time-column
      summary: A Dataset-JSON column of times is read as time, unless it is declared str.
      kind: changed
      cases:
        - dataset-json/rejects-time-narrowed-to-int
        - dataset-json/rejects-time-with-a-fraction
        - dataset-json/time-column-is-a-time
        - dataset-json/time-column-is-text

    - id: upgrading-point-five
      same_as: one-sided-decimal-point

    - id: upgrading-table-limits
      same_as: no-table-limits

    - id: upgrading-input-limit
      same_as: any-number-of-inputs

    - id: upgrading-long-forms
      same_as: long-forms-are-accepted

    - id: upgrading-transport-finding
      same_as: transport-refusal-lists-columns

    - id: bare-string-key-is-not-permitted
      summary: >-
        An intermediate's key written as one word other than none is refused under another
        condition.
      kind: changed
      cases:
        - lookup/rejects-bare-key-as-the-wrong-type
        - lookup/rejects-bare-key-other-than-none

    - id: upgrading-frame-fraction-code
      same_as: frame-time-units

    - id: upgrading-huge-repeat-count
      same_as: huge-repeat-count

    - id: upgrading-origin-refusal-path
      same_as: define-2-0-origin-refusal-path

    - id: upgrading-project-finding-layer
      same_as: project-finding-names-its-layer

    - id: upgrading-transport-rechecks
      same_as: transport-rechecks-keys-and-mandatory-columns

    - id: upgrading-derivation-reads-its-own-name
      same_as: lookup-derivation-reads-its-own-name

    - id: upgrading-pair-side
      same_as: pair-side-is-no-lookup

    - id: upgrading-lint-unused-declaration
      same_as: lint-unused-declaration

    - id: upgrading-lint-uncalled-function
      same_as: lint-uncalled-function

  Command line:
    - id: packages-run-the-command-line
      summary: The Python and R packages can run yamaa's commands.
      kind: not-observable
      reason: It concerns how yamaa is started, and not what a specification gives.

    - id: binary-runs-project-functions
      summary: The standalone program calls project functions through Python or R.
      kind: not-observable
      reason: It concerns how yamaa is started, and not what a specification gives.

  Values and types:
    - id: utf-8-source-files
      summary: A YAML file that declares encoding utf-8 may hold characters outside ASCII.
      kind: new
      cases:
        - spec/declared-utf-8-admits-literal-text
        - spec/rejects-encoding-before-0-9
        - spec/rejects-literal-text-whose-parent-declares-utf-8
        - spec/rejects-latin-1-in-a-file-that-declares-utf-8
        - spec/rejects-source-encoding-other-than-ascii-or-utf-8
        - define-xml/declared-utf-8-text-is-written-unchanged
        - spec/utf-8-may-be-declared-after-a-long-key
      uncovered: >-
        The notes name no condition for a byte-order mark or a bidirectional control that is written
        literally.

    - id: non-ascii-hint
      summary: The refusal of a character outside ASCII gives a hint.
      kind: not-observable
      reason: Only a message or hint changes, and a case judges only phase and condition.

    - id: empty-block-at-end-of-file
      summary: An empty block scalar at the very end of a YAML file is the empty string.
      kind: fix
      cases:
        - schema/empty-block-at-the-end-of-a-file-is-empty-text

    - id: one-sided-decimal-point
      summary: Text such as .5 or 5. is a number.
      kind: changed
      cases:
        - values/decimal-point-needs-digits-on-both-sides
        - values/decimal-point-needs-digits-on-one-side
        - values/bare-decimal-point-takes-any-digits
        - formulas/rejects-literal-with-a-bare-decimal-point
        - inputs/rejects-bare-decimal-point-in-a-typed-field
        - inputs/typed-field-reads-a-bare-decimal-point
        - inputs/rejects-point-alone-in-a-typed-field

    - id: impute-from-a-date
      summary: impute can turn a date into a datetime at the first or last second of its day.
      kind: new
      cases:
        - temporal/bounds-move-only-the-time-supplied-to-a-date
        - temporal/calendar-operations-work-in-templates-and-intermediates
        - temporal/impute-gives-a-date-a-time-of-day
        - temporal/rejects-imputing-a-datetime-from-a-date

    - id: calendar-duration
      summary: calendar_duration writes the time between two dates in years, months and days.
      kind: new
      cases:
        - contexts/calendar-durations-and-times-in-five-places
        - contexts/calendar-durations-and-times-in-layers-keys-filters-and-windows
        - temporal/calendar-duration-counts-months-then-days
        - temporal/calendar-operations-work-in-templates-and-intermediates
        - temporal/rejects-calendar-duration-from-text
        - temporal/rejects-calendar-duration-to-a-datetime

    - id: time-type
      summary: The type time holds a time of day, with the operation to_time and the literal TIME.
      kind: new
      cases:
        - checks/allowed-times-are-compared-by-value
        - checks/rejects-time-that-is-not-allowed
        - formulas/rejects-arithmetic-on-a-time
        - formulas/rejects-time-compared-with-a-datetime
        - formulas/rejects-time-compared-with-text
        - formulas/rejects-time-literal-of-hour-24
        - formulas/time-literals-compare-within-the-day
        - formulas/rejects-time-literal-before-0-9
        - inputs/rejects-hour-24-in-a-time-field
        - lookup/times-match-as-keys-and-bounds
        - sas-files/rejects-negative-time
        - sas-files/rejects-time-of-24-hours
        - sas-files/times-count-seconds-from-midnight
        - temporal/calendar-operations-work-in-templates-and-intermediates
        - temporal/rejects-precision-of-a-time
        - temporal/rejects-to-time-of-a-date
        - temporal/rejects-to-time-of-text
        - temporal/to-time-drops-the-date
        - values/rejects-datetime-in-a-time-column
        - values/rejects-time-with-a-one-digit-hour
        - values/time-converts-only-to-and-from-text
        - values/time-text-has-one-form
        - values/times-order-group-and-reduce-chronologically
        - values/times-group-rows-and-become-text

    - id: time-in-parquet
      summary: Parquet inputs and outputs carry times.
      kind: new
      cases:
        - parquet/rejects-time-between-two-seconds
        - parquet/rejects-time-field
        - parquet/rejects-time-of-24-hours
        - parquet/times-are-read-in-each-unit-and-written-in-microseconds

    - id: time-in-submissions
      summary: >-
        An ADaM time is submitted as seconds since midnight. SDTM and SEND refuse a time column.
      kind: new
      cases:
        - submission/rejects-adam-time-submitted-as-time
        - submission/rejects-adam-time-with-another-format
        - submission/rejects-time-column-in-sdtm
        - submission/rejects-time-column-in-send
        - submission/sdtm-may-use-a-time-that-it-does-not-write
        - transport/ndjson-keeps-an-adam-time-as-text
        - transport/xpt-holds-an-adam-time-as-seconds

    - id: time-in-project-functions
      summary: A project function can take and return a time.
      kind: new
      cases:
        - functions/rejects-time-result-with-a-fraction
        - functions/times-cross-unchanged

    - id: time-type-in-dataset-json
      same_as: dataset-json-time-column

    - id: frame-time-units
      summary: >-
        A Python frame's datetimes and times may be in any unit, if they are whole seconds. The
        refusal of a fraction has another code.
      kind: not-observable
      reason: A request names files only, so no case can pass a frame in memory.

    - id: output-missing
      summary: A CSV output can write a dot for each missing value.
      kind: new
      cases:
        - csv/missing-values-may-be-written-as-dots
        - inheritance/layer-adds-dots-for-missing-values
        - csv/rejects-output-missing-before-0-9
        - csv/rejects-text-that-is-the-missing-dot
        - csv/rejects-missing-text-on-a-parquet-output
        - csv/rejects-missing-text-other-than-a-dot
        - inputs/rejects-producer-that-writes-missing-as-dots
        - transport/rejects-dataset-written-with-dots
        - define-xml/dataset-written-with-dots-is-described
      uncovered: >-
        A submission counts the rows of a dataset that has a run report (PROJECT-15), but CSV-17 says
        that a file with dots is never read back.

    - id: quoted-carriage-return
      summary: A carriage return inside a quoted CSV field is part of the value.
      kind: changed
      cases:
        - csv/rejects-carriage-return-inside-quotes
        - csv/carriage-return-inside-quotes-is-kept
        - csv/rejects-bare-carriage-return-beside-a-quoted-one
        - csv/rejects-unclosed-quote-that-holds-a-carriage-return
        - project/consumer-reads-back-a-carriage-return

    - id: fixed-width-input
      summary: An input can be read by character positions, after skipping its first lines.
      kind: new
      cases:
        - csv/fixed-width-fields-are-cut-by-position
        - csv/fixed-width-inputs-serve-as-any-other
        - csv/fixed-width-skips-leading-lines
        - csv/rejects-blank-line-between-fixed-width-records
        - csv/rejects-carriage-return-in-a-fixed-width-line
        - csv/rejects-fixed-width-before-0-9
        - csv/rejects-fixed-width-beside-a-producer
        - csv/rejects-fixed-width-field-that-ends-before-it-begins
        - csv/rejects-fixed-width-field-that-is-not-of-its-type
        - csv/rejects-fixed-width-fields-out-of-order
        - csv/rejects-fixed-width-line-that-is-too-short
        - csv/rejects-fixed-width-first-line-that-is-too-short
        - csv/fixed-width-file-without-bytes-holds-no-records
        - csv/rejects-fixed-width-name-given-twice
        - csv/rejects-fixed-width-on-another-format
        - csv/rejects-fixed-width-position-too-large-to-count
        - csv/rejects-fixed-width-position-zero
        - csv/rejects-fixed-width-text-named-txt
        - csv/rejects-fixed-width-without-a-field
        - csv/rejects-latin-1-in-a-fixed-width-line
        - csv/rejects-overlapping-fixed-width-fields
        - csv/rejects-undeclared-byte-order-mark-in-fixed-width-text
        - inheritance/layer-changes-the-skip-of-a-fixed-width-input
        - inheritance/replaced-fixed-width-field-need-not-be-complete
        - csv/rejects-negative-skip
        - csv/rejects-skip-on-delimited-text

    - id: frame-refusal-names-its-column
      summary: The refusal of a frame names the column, and an empty column takes its declared type.
      kind: not-observable
      reason: A request names files only, so no case can pass a frame in memory.

    - id: to-date-reads-fractions-and-offsets
      summary: >-
        to_date takes the date from text that ends in a fraction of a second or a zone offset.
      kind: changed
      cases:
        - temporal/rejects-to-date-of-text-with-an-offset
        - temporal/to-date-reads-past-a-fraction-or-a-zone

    - id: shift-by-months-and-years
      summary: shift can move a date by calendar months or years.
      kind: new
      cases:
        - temporal/calendar-operations-work-in-templates-and-intermediates
        - temporal/rejects-date-shift-by-an-amount-of-days
        - temporal/rejects-date-shift-by-an-amount-in-place-of-days
        - temporal/rejects-date-shift-by-an-amount-without-a-unit
        - temporal/rejects-datetime-shift-by-months
        - temporal/rejects-month-shift-past-year-9999
        - temporal/rejects-shift-by-both-days-and-months
        - temporal/rejects-shift-by-half-a-year
        - temporal/rejects-year-shift-before-year-0001
        - temporal/shift-by-months-clamps-the-day
        - temporal/shift-reaches-the-last-month-of-the-calendar
        - temporal/rejects-huge-year-shift-despite-a-handler

    - id: r-frame-text-is-faster
      summary: >-
        R converts the text columns of a data frame faster, and says where a refused value is.
      kind: not-observable
      reason: A request names files only, so no case can pass a frame in memory.

    - id: dtc-placeholders
      summary: dtc can write a hyphen for each missing part that comes before a known one.
      kind: new
      cases:
        - temporal/calendar-operations-work-in-templates-and-intermediates
        - temporal/dtc-checks-the-parts-after-a-placeholder
        - temporal/dtc-placeholders-keep-the-later-parts
        - temporal/rejects-day-32-after-a-placeholder

    - id: closed-count-of-a-reversed-range
      summary: >-
        TIME-5 now says how closed counts a reversed range and a range of one day. yamaa
        0.6.2 already counts them so.
      kind: changed
      cases: [temporal/closed-count-backward-is-the-negated-forward-count]
      no_earlier_case: The earlier rules TIME-4 and TIME-5 disagree on these counts.

  Rows, lookups and relations:
    - id: derived-origin-over-mixed-templates
      summary: >-
        A column or value-level entry that its row templates derive in different ways may have the
        origin Derived.
      kind: changed
      cases:
        - submission/rejects-derived-origin-that-one-template-refutes
        - submission/templates-of-different-kinds-admit-derived
        - submission/rejects-derived-origin-over-literals-alone
        - submission/rejects-predecessor-that-only-one-template-copies
        - submission/entry-over-templates-of-different-kinds-admits-derived

    - id: row-failure-names-the-filter
      summary: A failure on a row that its template's filter has not yet seen names that filter.
      kind: not-observable
      reason: >-
        Only a diagnostic's path or context changes, and a case judges only phase and condition.

    - id: grouped-window-may-follow-the-filter
      summary: >-
        A grouped template's window runs after a filter that does not read it. This is in COLUMN-9,
        and not in yamaa's notes.
      kind: changed
      cases:
        - rows/grouped-window-counts-groups-that-the-filter-drops
        - rows/grouped-window-follows-a-filter-that-does-not-read-it
      uncovered: >-
        ROW-4 still says the opposite, so the later case is informative.

    - id: key-none
      summary: With key none, every row of the output matches every record of a lookup.
      kind: new
      cases:
        - lookup/key-none-is-read-wherever-a-lookup-is
        - lookup/key-none-matches-every-record
        - lookup/rejects-key-none-on-a-row-driver
        - lookup/rejects-key-none-over-two-records
        - lookup/rejects-key-none-that-requires-a-record-of-an-empty-table

    - id: key-none-bare-string
      same_as: bare-string-key-is-not-permitted

    - id: pivot
      summary: A lookup can turn name and value records into one field for each listed name.
      kind: new
      cases:
        - lookup/pivot-is-read-wherever-a-lookup-is
        - lookup/pivot-of-no-records-answers-absence
        - lookup/pivot-reads-one-value-for-each-name
        - lookup/rejects-pivot-of-a-repeated-name-beside-an-unread-one
        - lookup/pivot-may-list-a-name-that-nothing-reads
        - lookup/pivot-reports-each-name-on-its-own
        - lookup/pivot-selects-and-answers-absence-for-each-name
        - lookup/rejects-pivot-beside-columns
        - lookup/rejects-pivot-beside-require-match
        - lookup/rejects-pivot-of-a-missing-name
        - lookup/rejects-pivot-of-a-repeated-name
        - lookup/rejects-pivot-of-an-unknown-value-field
        - lookup/rejects-pivot-of-an-unlisted-name
        - lookup/rejects-pivot-of-self
        - lookup/rejects-pivot-on-a-numeric-name
        - lookup/rejects-pivot-on-a-row-driver
        - lookup/rejects-pivot-that-lists-a-name-twice
        - lookup/rejects-pivot-that-lists-a-stored-field
        - lookup/rejects-pivot-without-fields
        - lookup/rejects-stored-field-read-through-a-pivot
        - submission/predecessor-copies-through-a-pivot
      uncovered: >-
        LOOKUP-28 does not say whether two records of a listed name fail a row that reads only
        other names.

    - id: aggregate-narrows-on-its-derivations
      summary: An aggregate's filter and range can read the aggregate's own derivations.
      kind: new
      cases:
        - lookup/aggregate-filters-on-its-own-derivation
        - lookup/aggregate-range-reads-its-own-derivation
        - lookup/rejects-aggregate-derivation-on-a-record-that-its-filter-removes
        - lookup/rejects-aggregate-filter-on-its-own-derivation
        - lookup/rejects-derived-bound-of-another-type

    - id: aggregate-bound-prefers-its-derivation
      summary: >-
        If an aggregate derives the name of a stored field, its range now reads the derived value
        (LOOKUP-22).
      kind: changed
      cases:
        - lookup/aggregate-bound-names-the-stored-field
        - lookup/aggregate-bound-names-the-derivation-first

    - id: lookup-reads-the-row-by-domain
      summary: >-
        A lookup's filter and derivations can read the current row's columns as DOMAIN.COLUMN.
      kind: new
      cases:
        - lookup/lookup-reads-the-current-row-by-the-domain
        - lookup/rejects-domain-as-a-qualifier
        - lookup/rejects-domain-read-before-the-column-phase
        - lookup/rejects-domain-read-of-a-driver-field
        - lookup/rejects-domain-read-for-a-donor-record
        - lookup/rejects-domain-read-of-a-later-column
        - lookup/self-filter-reads-the-current-row-by-the-domain

    - id: lookup-reducer-hint
      summary: The refusal of a reducer in a lookup's derivations gives a hint.
      kind: not-observable
      reason: Only a message or hint changes, and a case judges only phase and condition.

    - id: lookup-over-a-record-relation
      summary: >-
        A lookup or keyed aggregate can read the records that another intermediate filters and
        derives.
      kind: new
      cases:
        - lookup/aggregate-alone-reads-a-record-relation
        - lookup/rejects-aggregate-of-a-driving-intermediate
        - lookup/lookup-reads-a-record-relation
        - lookup/lookup-derives-fields-beside-a-record-relation
        - lookup/record-relation-drives-rows-and-is-looked-up
        - lookup/rejects-lookup-of-an-intermediate-without-key
        - lookup/rejects-lookup-of-another-lookup
        - lookup/rejects-record-relation-read-as-a-lookup
        - lookup/rejects-record-relation-that-reads-no-input
        - lookup/rejects-record-relation-that-reads-the-current-row
        - lookup/rejects-record-relation-that-reads-the-row-by-the-domain
        - lookup/rejects-record-relation-with-a-key
      uncovered: >-
        No rule was found. The notes do not name the condition for an aggregate over an intermediate
        that has a key, or for one that has no key of its own.

    - id: repeat
      summary: An intermediate can repeat each record as many times as a count says.
      kind: new
      cases:
        - lookup/counted-relation-is-looked-up-and-reduced
        - lookup/rejects-aggregate-of-a-counted-relation-without-a-key
        - lookup/rejects-counted-relation-as-a-side-of-a-pair
        - lookup/rejects-float-repeat-count
        - lookup/rejects-missing-repeat-count
        - lookup/rejects-missing-repeat-count-that-no-row-matches
        - lookup/rejects-negative-repeat-count
        - lookup/rejects-repeat-beside-a-key
        - lookup/rejects-repeat-count-of-two-types
        - lookup/rejects-repeat-index-named-as-a-derivation
        - lookup/rejects-repeat-index-read-as-a-field
        - lookup/rejects-repeat-of-a-counted-relation
        - lookup/rejects-repeat-without-derivations
        - lookup/rejects-unqualified-repeat-count
        - lookup/repeat-builds-a-record-for-each-number
        - lookup/repeat-count-may-take-its-type-from-the-file
        - lookup/repeat-counts-filters-and-then-derives
        - lookup/repeat-of-no-records-builds-no-rows
        - windows/history-runs-over-a-counted-relation

    - id: pair-side-is-no-lookup
      summary: Reading one side of a pair relation as a lookup is refused in validation.
      kind: fix
      cases:
        - lookup/rejects-pair-side-read-as-a-lookup

    - id: lookup-derivation-reads-its-own-name
      summary: A lookup's derivation may not read a name that it, or a later derivation, defines.
      kind: changed
      uncovered: >-
        The notes say that some such specifications used to run. 0.6.2 ran only those in which
        nothing reads the lookup, and the notes do not say whether 0.9.0 prunes or refuses that
        lookup. The other forms fail as before, as
        lookup/rejects-donor-derivation-that-reads-its-stored-namesake and
        lookup/rejects-donor-derivation-that-reads-itself show for all releases.

    - id: history-over-several-inputs
      summary: A column can read its own earlier values when its rows come from several inputs.
      kind: changed
      cases:
        - windows/rejects-history-over-two-drivers
        - windows/history-runs-over-two-drivers

    - id: check-accepts-chained-lookups
      summary: >-
        Checking without data accepts a lookup whose derivations read another lookup, and a record
        relation over such a lookup.
      kind: fix
      needs_check: true
      cases:
        - parquet/lookup-derives-from-another-lookup

  Limits:
    - id: any-number-of-inputs
      summary: A specification may read more than sixteen inputs.
      kind: changed
      cases:
        - inputs/spec-reads-more-than-sixteen-inputs
        - inputs/forty-inputs-are-each-joined
      no_earlier_case: >-
        The limit was one engine's, and no rule of 0.6.2 makes another engine keep it.

    - id: no-table-limits
      summary: A table may have any number of rows, columns and cells.
      kind: changed
      cases:
        - inputs/input-may-have-more-than-1024-fields
        - output/dataset-may-have-more-than-1024-columns
      uncovered: The limits on rows and cells were in the millions, and a case is small.
      no_earlier_case: >-
        The limit was one engine's, and no rule of 0.6.2 makes another engine keep it.

    - id: transport-variable-limit
      summary: A SAS transport file with more than 9,999 variables is refused.
      kind: changed
      uncovered: >-
        The notes name no condition for the refusal.

    - id: huge-repeat-count
      summary: A repeat count that no memory holds is refused.
      kind: new
      cases:
        - lookup/rejects-repeat-count-that-no-memory-holds
        - lookup/rejects-repeat-counts-whose-total-exceeds-64-bits

    - id: frame-without-columns
      summary: A frame that has no columns and claims too many records is refused.
      kind: not-observable
      reason: A request names files only, so no case can pass a frame in memory.

    - id: transport-record-limit
      summary: A SAS transport input with more than 2,147,483,647 records is refused.
      kind: changed
      uncovered: It takes an input of more than 2 GiB, and a case is small.

  Projects:
    - id: cleared-report-is-not-read
      summary: A submission does not look for a run report that a layer has cleared.
      kind: fix
      cases:
        - submission/cleared-report-is-not-read

    - id: cleared-schema-link-is-not-read
      summary: A project treats an input whose schema link a layer has cleared as having no link.
      kind: fix
      cases:
        - project/rejects-read-whose-link-a-layer-clears

    - id: project-finding-names-its-layer
      summary: A project's finding about an inherited input names the layer that wrote it.
      kind: not-observable
      reason: >-
        Only a diagnostic's path or context changes, and a case judges only phase and condition.

  Submissions and Define-XML:
    - id: ordered-where-clause
      summary: A value-level where clause can compare a number or date with LT, LE, GT or GE.
      kind: new
      cases:
        - submission/ordered-entries-part-the-rows-at-a-date
        - define-xml/where-clause-orders-an-sdtm-date-as-written
        - define-xml/received-where-clause-orders-a-date-by-its-sas-number
        - submission/rejects-ordered-comparator
        - submission/ordered-entry-compares-numbers-by-value
        - submission/rejects-missing-value-at-the-bound-of-an-entry
        - submission/rejects-ordered-text-column
        - submission/rejects-bound-that-is-no-date
        - define-xml/rejects-reproduced-bound-that-does-not-convert
        - submission/rejects-fraction-as-the-bound-of-an-integer
        - submission/rejects-origin-of-an-entry-ordered-on-a-datetime-literal
        - submission/ordered-entry-is-not-refuted-on-rows-without-a-number
        - submission/ordered-entries-of-an-integer-leave-no-room-between
        - submission/rejects-bound-beyond-the-range-of-floats
        - submission/rejects-bound-of-2-to-the-63
        - submission/rejects-bound-that-is-no-number
        - submission/rejects-two-bounds-for-one-comparator
        - submission/rejects-ordered-entries-that-share-their-bound
        - submission/rejects-origin-of-an-ordered-entry-over-a-literal
        - submission/entry-is-not-refuted-on-rows-that-its-number-excludes
        - submission/rejects-strict-entries-that-overlap-between-whole-numbers
        - submission/ordered-entry-may-select-on-a-coded-number
        - submission/rejects-ordered-entries-that-share-a-float-bound
        - define-xml/range-checks-carry-their-comparators

    - id: omitted-column
      summary: Reproduced metadata can leave a column of the dataset out of define.xml.
      kind: new
      cases:
        - submission/rejects-validated-omitted-field
        - define-xml/omitted-column-stays-in-the-dataset
        - define-xml/rejects-omitted-column-with-another-field
        - define-xml/rejects-dataset-that-omits-every-column
        - define-xml/rejects-where-clause-on-an-omitted-column

    - id: column-order
      summary: Reproduced metadata can give each column its own position in define.xml.
      kind: new
      cases:
        - submission/rejects-validated-column-order
        - define-xml/declared-order-numbers-the-columns
        - define-xml/rejects-order-of-only-some-columns
        - define-xml/rejects-order-that-two-columns-share
        - define-xml/rejects-column-order-of-zero

    - id: omitted-and-order-are-reserved
      same_as: column-metadata-reserves-omitted-and-order

    - id: reproduced-entry-writes-only-its-own
      summary: >-
        A reproduced value-level entry takes only its name, data type and mandatory setting from its
        column.
      kind: changed
      cases:
        - define-xml/historical-metadata-is-written-as-declared
        - define-xml/reproduced-metadata-is-written-as-declared

    - id: where-clause-on-its-own-column
      summary: A reproduced where clause may test the column that it describes.
      kind: changed
      cases:
        - define-xml/received-entries-keep-their-identifiers
        - define-xml/rejects-historical-entry-that-selects-on-its-column
        - submission/rejects-entry-that-selects-on-its-column

    - id: method-and-comment-oid
      summary: A reproduced method or comment can declare its OID, and share it with equal ones.
      kind: new
      cases:
        - submission/rejects-validated-method-oid
        - submission/rejects-validated-comment-oid
        - define-xml/received-method-and-comment-share-their-oid
        - define-xml/reproduced-columns-gain-and-share-nothing
        - define-xml/received-origin-gains-no-reference-to-the-form
        - define-xml/rejects-two-methods-with-one-oid
        - define-xml/rejects-declared-oid-that-is-also-generated
        - define-xml/rejects-method-oid-without-its-prefix
        - define-xml/rejects-method-oid-with-a-no-break-space

    - id: codelist-id-with-periods
      summary: A codelist's id may have periods between its parts.
      kind: changed
      cases:
        - define-xml/codelist-id-with-periods-gives-its-oid
        - terminology/decode-names-a-list-whose-id-has-periods
        - terminology/rejects-doubled-period-in-an-id
        - terminology/rejects-period-in-an-id

    - id: entry-id-with-periods-and-hyphens
      summary: A value-level entry's id may have periods and hyphens.
      kind: changed
      cases:
        - define-xml/entry-id-holds-periods-and-hyphens
        - define-xml/rejects-entry-id-with-a-period

    - id: document-id-with-periods-and-hyphens
      summary: A supporting document's id may have periods and hyphens.
      kind: changed
      cases:
        - define-xml/document-id-holds-periods-hyphens-and-a-leading-digit
        - define-xml/rejects-document-id-with-a-period

    - id: codelists-share-a-name
      summary: Two codelists may have the same name.
      kind: changed
      cases:
        - terminology/rejects-name-shared-by-two-lists
        - define-xml/codelist-id-with-periods-gives-its-oid
        - terminology/two-lists-may-share-a-name

    - id: study-oid
      summary: A section can declare the OID of its study.
      kind: new
      cases:
        - transport/section-names-its-study-oid-and-source-system
        - define-xml/rejects-study-oid-as-an-unknown-field

    - id: source-system
      summary: A section can name the system that its files say they came from.
      kind: new
      cases:
        - transport/section-names-its-study-oid-and-source-system

    - id: created-ends-with-z
      summary: A submission's creation time may end with Z.
      kind: changed
      cases:
        - transport/creation-time-in-utc-is-written-as-given
        - transport/xpt-header-drops-the-z-of-the-creation-time
        - define-xml/rejects-creation-time-in-utc
        - define-xml/rejects-creation-time-with-an-offset

    - id: analysis-results
      summary: An adam section can declare analysis results metadata, which define.xml then holds.
      kind: new
      cases:
        - define-xml/rejects-analysis-results-metadata
        - define-xml/analysis-results-cite-datasets-documents-and-code
        - define-xml/analysis-results-cite-a-page-by-its-title
        - define-xml/analysis-results-select-times-by-their-sas-numbers
        - define-xml/analysis-where-clause-lists-zero-and-one
        - define-xml/analysis-results-alone-lose-their-language
        - define-xml/analysis-results-share-a-reproduced-where-clause
        - define-xml/run-resolves-no-name-of-an-analysis-result
        - define-xml/rejects-analysis-results-as-an-unknown-field
        - define-xml/rejects-analysis-results-outside-adam
        - define-xml/rejects-analysis-file-of-another-type
        - define-xml/rejects-analysis-reason-of-the-sponsor
        - define-xml/rejects-analysis-display-without-results
        - define-xml/rejects-analysis-of-an-unknown-dataset
        - define-xml/rejects-analysis-variable-that-is-not-written
        - define-xml/rejects-analysis-variable-that-is-omitted
        - define-xml/rejects-analysis-variable-listed-twice
        - define-xml/rejects-analysis-without-a-variable
        - define-xml/rejects-analysis-where-value-outside-its-codelist
        - define-xml/rejects-analysis-where-value-that-does-not-convert
        - define-xml/rejects-analysis-where-value-in-two-spellings
        - define-xml/rejects-analysis-of-two-datasets-without-a-join
        - define-xml/rejects-analysis-join-of-one-dataset
        - define-xml/rejects-analysis-code-without-a-context
        - define-xml/analysis-results-stay-out-of-the-sdtm-document
        - define-xml/rejects-page-title-of-an-analysis-in-version-2-0
        - define-xml/rejects-analysis-code-that-has-only-a-context
        - define-xml/rejects-analysis-code-with-a-tab
        - define-xml/rejects-analysis-that-cites-an-unknown-document
        - define-xml/rejects-analysis-display-repeated-in-a-later-source
        - define-xml/rejects-analysis-displays-of-one-name
        - define-xml/rejects-analysis-result-id-repeated-in-a-display
        - define-xml/rejects-analysis-where-oid-of-validated-metadata
        - define-xml/rejects-analysis-where-oid-of-another-condition

    - id: analysis-results-schema
      summary: >-
        The packages give the JSON Schema of an analysis results file, and the refusal of a file's
        type lists five types.
      kind: not-observable
      reason: >-
        It concerns the packages' own interface and a diagnostic's context, and not what a
        specification gives.

    - id: analysis-result-oid
      summary: A result display or an analysis result can declare its OID.
      kind: new
      cases:
        - define-xml/analysis-results-keep-their-received-oids
        - define-xml/rejects-analysis-oid-that-another-display-generates
        - define-xml/rejects-analysis-oid-without-its-prefix

    - id: define-2-0-extended-items
      summary: >-
        Define-XML 2.0 accepts a codelist's terminology standard, and marks the items that a sponsor
        added.
      kind: changed
      cases:
        - define-xml/rejects-terminology-standard-in-version-2-0
        - define-xml/version-2-0-extends-a-published-codelist
        - define-xml/published-terms-need-no-code-outside-a-submission
        - define-xml/only-published-cdisc-terms-need-an-nci-code

    - id: define-2-0-origin-refusal-path
      summary: The refusal of an origin in Define-XML 2.0 points at the origin's type or source.
      kind: not-observable
      reason: >-
        Only a diagnostic's path or context changes, and a case judges only phase and condition.

    - id: define-2-0-edt-origin
      summary: Define-XML 2.0 writes data collected from a vendor with the origin eDT.
      kind: changed
      cases:
        - define-xml/rejects-value-from-the-subject-in-version-2-0
        - define-xml/rejects-value-from-a-vendor-in-version-2-0
        - define-xml/version-2-0-writes-a-value-from-a-vendor-as-edt
        - define-xml/rejects-send-value-from-a-vendor-in-version-2-0

    - id: project-check-reports-2-0-origins
      summary: Checking a project reports origins that Define-XML 2.0 cannot hold.
      kind: changed
      needs_check: true
      cases:
        - define-xml/check-passes-over-an-origin-that-2-0-lacks
        - define-xml/check-refuses-an-origin-that-2-0-lacks

    - id: transport-refusal-lists-columns
      summary: One finding lists all of a dataset's columns whose text a transport cannot carry.
      kind: not-observable
      reason: >-
        Only a diagnostic's path or context changes, and a case judges only phase and condition.

    - id: transport-rechecks-keys-and-mandatory-columns
      summary: >-
        Packaging refuses a saved dataset with a missing or repeated key, or a missing mandatory
        value.
      kind: changed
      cases:
        - transport/saved-keys-and-mandatory-values-are-not-checked-again
        - transport/rejects-last-row-of-blanks
        - transport/xpt-may-end-in-a-missing-row-that-has-a-number
        - transport/rejects-saved-dataset-that-repeats-a-key
        - transport/rejects-saved-dataset-that-lacks-a-key
        - transport/rejects-saved-dataset-that-lacks-a-mandatory-value
        - transport/rejects-saved-dataset-that-lacks-a-mandatory-entry-value

    - id: entry-oid-and-name
      summary: A reproduced value-level entry can declare its OID and name.
      kind: new
      cases:
        - submission/rejects-validated-entry-oid
        - submission/rejects-validated-entry-name
        - define-xml/received-entries-keep-their-identifiers
        - define-xml/rejects-two-entries-with-one-oid

    - id: where-oid
      summary: A reproduced where clause can declare its OID, and share it with equal ones.
      kind: new
      cases:
        - submission/rejects-validated-where-oid
        - define-xml/received-entries-keep-their-identifiers
        - define-xml/rejects-two-conditions-with-one-where-oid

    - id: where-eq-and-in
      summary: >-
        A where condition can state EQ or IN. In reproduced metadata, IN and NOTIN may list one
        value, and a value may be empty.
      kind: new
      cases:
        - define-xml/received-where-clauses-keep-their-comparators
        - define-xml/rejects-historical-notin-with-one-value
        - define-xml/reproduced-list-need-not-fit-its-columns-type
        - define-xml/range-checks-carry-their-comparators
        - submission/eq-and-in-select-the-listed-values
        - submission/rejects-comparators-eq-and-in
        - submission/rejects-eq-with-two-values
        - submission/rejects-in-with-one-value

    - id: empty-where-value
      summary: Validated metadata refuses an empty where value under another condition.
      kind: changed
      cases:
        - submission/rejects-empty-where-value-as-too-short
        - submission/rejects-empty-where-value
        - define-xml/rejects-analysis-where-value-that-is-empty

    - id: codelist-item-order
      summary: A codelist's items can declare their order numbers.
      kind: new
      cases:
        - define-xml/codelist-items-carry-their-order
        - terminology/rejects-item-order-as-an-unknown-field
        - terminology/rejects-order-of-only-some-items
        - terminology/rejects-order-that-two-items-share
        - terminology/rejects-item-order-of-zero

    - id: xml-lang-scope
      summary: >-
        A section can leave xml:lang out of its analysis results, or out of the whole document.
      kind: new
      cases:
        - define-xml/language-scope-none-writes-no-language
        - define-xml/language-stays-outside-analysis-results
        - define-xml/rejects-unknown-language-scope

    - id: document-id-begins-with-a-digit
      summary: A supporting document's id may begin with a digit.
      kind: changed
      cases:
        - define-xml/document-id-holds-periods-hyphens-and-a-leading-digit
        - define-xml/rejects-document-id-that-begins-with-a-digit
        - define-xml/rejects-study-id-that-begins-with-a-digit

    - id: unbound-codelists
      summary: A reproduced dataset can list codelists to write although no column uses them.
      kind: new
      cases:
        - submission/rejects-validated-list-of-codelists
        - define-xml/received-codelist-is-kept-without-a-binding
        - define-xml/rejects-kept-codelist-that-the-project-lacks

    - id: codelists-is-reserved
      same_as: dataset-metadata-reserves-codelists

  Refusals that say what to fix:
    - id: driver-derived-field-hint
      summary: The refusal of a column that reads its driver's derived field gives a hint.
      kind: not-observable
      reason: Only a message or hint changes, and a case judges only phase and condition.

    - id: driver-derived-field-is-refused
      summary: >-
        A column may not read a field that its driving intermediate derives, or read that
        intermediate beside an aggregate. ROW-2 now states these refusals, which yamaa 0.6.2 made
        against its rules.
      kind: changed
      cases:
        - rows/column-reads-a-field-that-the-driver-derives
        - rows/column-reads-a-driving-intermediate-beside-an-aggregate
        - rows/rejects-column-that-reads-what-the-driver-derives
        - rows/rejects-column-that-reads-the-driver-beside-an-aggregate

    - id: three-refusals-reworded
      summary: The refusals of an untyped field, a misplaced result wrapper and a limit say more.
      kind: not-observable
      reason: Only a message or hint changes, and a case judges only phase and condition.

    - id: two-refusals-reworded
      summary: >-
        The refusals of another dialect's function and of a constant in first_available give hints.
      kind: not-observable
      reason: Only a message or hint changes, and a case judges only phase and condition.

    - id: four-refusals-reworded
      summary: >-
        The refusals of a text operation's source, a lookup's filter, a misplaced key and a
        qualified name say more.
      kind: not-observable
      reason: Only a message or hint changes, and a case judges only phase and condition.

    - id: filter-may-not-read-a-driving-intermediate
      summary: >-
        A lookup's filter may be refused for reading the intermediate that drives its rows. This is
        in the evidence of LOOKUP-7, and not in yamaa's notes.
      kind: changed
      cases:
        - lookup/filter-correlates-with-a-driving-intermediate
        - lookup/filter-may-still-read-a-driving-intermediate
      uncovered: >-
        LOOKUP-8 still allows the read, so neither result is required from 0.9.0.

    - id: four-more-refusals-reworded
      summary: >-
        The refusals of a missing mapping, an underived column, a key's dependency and an
        intermediate say more.
      kind: not-observable
      reason: Only a message or hint changes, and a case judges only phase and condition.

    - id: long-forms-are-accepted
      summary: >-
        A long form that says no more than its shorthand is valid, so redundant_long_form is
        retired.
      kind: changed
      cases:
        - schema/rejects-input-with-only-a-path
        - schema/rejects-bare-check-with-an-empty-mapping
        - schema/rejects-derivation-with-only-a-value
        - schema/rejects-long-flag-that-a-child-layer-writes
        - expressions/rejects-flag-holding-only-a-condition
        - schema/long-form-may-restate-its-shorthand
        - contexts/long-source-copies-in-an-intermediate-and-a-pair

    - id: predicates-are-typed-before-data
      summary: >-
        A filter or check that compares incompatible types is refused even when there are no
        records.
      kind: changed
      cases:
        - formulas/mistyped-filters-pass-over-no-records
        - rows/mistyped-template-filter-drops-missing-values
        - rows/rejects-mistyped-root-filter-over-no-records
        - rows/rejects-mistyped-template-filter-over-no-records
        - windows/rejects-mistyped-filter-over-no-records
        - lookup/rejects-mistyped-source-filter-over-no-records
        - aggregates/rejects-mistyped-filter-over-no-records
        - checks/rejects-mistyped-check-over-no-records

    - id: check-defers-undeclared-fields
      summary: >-
        Checking without data no longer refuses some comparisons of an input field that has no
        declared type.
      kind: changed
      needs_check: true
      cases:
        - expressions/rejects-undeclared-field-in-a-condition-only-on-a-run
        - expressions/rejects-undeclared-field-beside-a-namesake-only-on-a-run
      no_earlier_case: No rule made a check refuse a field that the input might not store.

    - id: repeated-key-messages
      summary: The messages about repeated keys say that they count combinations.
      kind: not-observable
      reason: Only a message or hint changes, and a case judges only phase and condition.

    - id: depth-limit-path
      summary: An expression that is nested too deeply is reported at its own field.
      kind: not-observable
      reason: >-
        The rejection is engine_rejected both before and after. Only its path and context change,
        and a case judges only phase and condition.

  Run report:
    - id: text-date-order-warning
      summary: >-
        The run report warns when text order decides between two dates of which one begins with the
        other.
      kind: changed
      cases:
        - checks/report-has-no-warning-of-text-order
        - checks/report-warns-of-text-order-between-dates
        - checks/report-ignores-text-order-that-decides-no-precision
        - checks/report-ignores-text-order-of-equal-dates-and-non-dates
        - checks/report-warns-of-text-order-only-where-a-row-asks
        - checks/report-warns-of-text-order-against-the-record-chosen-so-far
        - checks/rejects-at-a-check-and-reports-no-text-order
        - checks/report-warns-of-text-order-in-rows-windows-and-branches

    - id: printed-run-counts-warnings
      summary: The printed summary of a run gives its number of warnings.
      kind: not-observable
      reason: It is text that the packages print, and a reply holds only files and a rejection.

  Lint:
    - id: lint-unused-declaration
      summary: The lint reports a declaration that nothing reads.
      kind: not-observable
      reason: No request calls yamaa's lint.

    - id: lint-uncalled-function
      summary: The lint reports a project function that nothing calls.
      kind: not-observable
      reason: No request calls yamaa's lint.

    - id: lint-number-for-text
      summary: >-
        The lint reports a number written where text is meant, and a comparison with an empty string
        that cannot hold.
      kind: not-observable
      reason: No request calls yamaa's lint.

    - id: lint-window-tie
      summary: The lint reports a window whose order may leave ties.
      kind: not-observable
      reason: No request calls yamaa's lint.

  Resolved specification:
    - id: resolved-lists-what-was-pruned
      summary: The resolved specification lists what pruning removed.
      kind: not-observable
      reason: No request asks for the resolved specification.

  Known issues:
    - id: known-issues-of-0-9
      summary: The command-line programs are still unsigned, and the YAML reader is a patched copy.
      kind: not-observable
      reason: It concerns how yamaa is built and shipped, and not what a specification gives.
