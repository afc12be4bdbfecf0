# An AI model listed these entries, and a second model checked the list against yamaa's notes.
# docs/contributing/cases.md describes the format.
format: 1
source: {path: docs/releases/0.7.0.md, commit: c2e61a23287e6110761fe5dfdcefbe818359f0de}

conditions:
  source: {path: yaml/conditions.yaml, commit: 858983a896c88e6aa071a714388822c3ce59b20e}
  added:
    codelist_without_decodes: {phases: [validation], rules: [EXPR-15]}
operations: [decode]

sections:
  Supported platforms:
    - id: platforms-of-0-7
      summary: The systems and versions of Python and R for which packages are built.
      kind: not-observable
      reason: It concerns how yamaa is built and shipped, and not what a specification gives.

  Known issues:
    - id: known-issues-of-0-7
      summary: The command-line programs are still unsigned, and the YAML reader is a patched copy.
      kind: not-observable
      reason: It concerns how yamaa is built and shipped, and not what a specification gives.

    - id: zstd-advisories
      summary: A newer zstd library is linked, to clear security advisories.
      kind: not-observable
      reason: It concerns how yamaa is built and shipped, and not what a specification gives.

  Upgrading:
    - id: lint-returns-a-result
      summary: The lint function gives back an object with its findings and a status.
      kind: not-observable
      reason: No request calls yamaa's lint.

    - id: odm-limit-has-a-diagnostic
      summary: A bad limit passed to read_odm is refused with an issue.
      kind: not-observable
      reason: Only the host function read_odm takes these limits, and no request calls it.

    - id: one-error-hierarchy
      summary: All errors that the packages raise derive from one class.
      kind: not-observable
      reason: >-
        It concerns the error objects of the Python and R packages, and a reply holds only a phase
        and a condition.

    - id: refusal-always-has-issues
      summary: An R error from yamaa always has a table of issues, even an empty one.
      kind: not-observable
      reason: >-
        It concerns the error objects of the Python and R packages, and a reply holds only a phase
        and a condition.

    - id: submission-context-needs-a-transport
      summary: A section whose context is Submission must declare a transport.
      kind: changed
      cases:
        - define-xml/submission-without-a-transport-names-the-csv
        - define-xml/rejects-submission-without-a-transport
        - define-xml/section-without-a-transport-still-runs

    - id: empty-column-is-marked
      summary: >-
        With a transport, Define-XML 2.1 flags each column and value-level entry that holds no
        value.
      kind: changed
      cases:
        - transport/column-without-values-is-not-marked
        - transport/column-without-values-is-marked
        - define-xml/version-2-0-of-a-submitted-tabulation

    - id: declared-has-no-data
      summary: >-
        A column or entry has a field has_no_data. Validated metadata refuses it, and so does
        Define-XML 2.0, which historical metadata needs.
      kind: new
      cases:
        - submission/rejects-column-that-declares-no-data
        - define-xml/rejects-historical-column-without-data
        - define-xml/rejects-reproduced-column-without-data

    - id: lint-restated-value
      summary: The lint reports a layer that repeats a value which it inherits.
      kind: not-observable
      reason: No request calls yamaa's lint.

    - id: layer-output-merges-by-field
      summary: >-
        A layer that writes output keeps the inherited fields that it does not write or clear.
      kind: changed
      cases:
        - inheritance/output-replaces-whole
        - inheritance/layers-complete-each-others-output
        - inheritance/output-composes-field-by-field
        - inheritance/output-field-is-dropped-by-clear
        - inheritance/rejects-clear-of-the-output-path
        - inheritance/rejects-inherited-decimals-of-a-parquet-output
        - inheritance/rejects-output-that-a-layer-leaves-incomplete
        - inheritance/rejects-incomplete-order-term-that-a-child-replaces
        - inheritance/report-is-inherited-beside-a-new-path

    - id: layer-submission-merges-by-field
      summary: >-
        A layer that writes the dataset's submission block keeps the inherited fields that it does
        not write or clear.
      kind: changed
      cases:
        - define-xml/dataset-metadata-composes-field-by-field
        - submission/rejects-dataset-metadata-that-a-layer-leaves-incomplete

    - id: built-text-is-capped
      summary: Five text operations refuse to build a value of more than 1 MiB.
      kind: changed
      cases:
        - text/built-text-may-exceed-one-mebibyte
        - text/built-text-may-fill-one-mebibyte
        - aggregates/rejects-joined-text-beyond-one-mebibyte
        - text/rejects-decimals-beyond-one-mebibyte
        - text/rejects-decimal-width-that-no-memory-holds
        - text/rejects-padding-beyond-one-mebibyte
        - text/rejects-replacement-beyond-one-mebibyte
        - text/rejects-template-beyond-one-mebibyte
        - text/huge-width-is-harmless-where-no-text-is-built

    - id: relock-project-functions
      summary: A lock names a version of yamaa, so it has to be made again after an upgrade.
      kind: not-observable
      reason: It is advice on upgrading. The rule for locks, FUNC-3, is the same as before.

    - id: keys-of-converted-files
      summary: >-
        Join keys that were written when a 0.5 file was converted should be checked against the
        data.
      kind: not-observable
      reason: It is advice on upgrading from 0.5, and changes no behaviour.

  Language:
    # The copy at ec757bd3 lacks this bullet, and the notes of 0.8.0 announce the feature as new.
    - id: backward-self-reads-listed-early
      same_as: backward-self-reads

    - id: project-parent
      summary: A project file can inherit from a parent, and clear fields that it inherits.
      kind: new
      cases:
        - define-xml/study-and-section-compose-with-a-parent
        - project/list-replaces-the-inherited-one-and-clear-drops-a-section
        - project/parent-supplies-specs-and-codelists
        - project/rejects-clear-of-the-specs-of-a-section
        - project/rejects-clear-without-a-parent
        - project/rejects-codelist-of-a-replaced-source-list
        - project/rejects-parent-as-an-unknown-field
        - project/rejects-parent-given-as-a-uri
        - project/rejects-parent-that-does-not-exist
        - project/rejects-parents-that-form-a-cycle
        - project/rejects-section-that-no-file-completes
        - project/rejects-spec-as-a-parent
        - project/rejects-two-parents

    - id: later-codelist-replaces-earlier
      summary: A codelist in a later source takes the place of an earlier one with the same id.
      kind: changed
      cases:
        - terminology/rejects-id-repeated-in-a-later-source
        - define-xml/replacing-codelist-keeps-its-own-place
        - terminology/later-source-replaces-a-list
        - terminology/rejects-fault-in-a-replaced-list
        - terminology/rejects-value-of-a-replaced-list

    - id: order-over-ints-and-floats
      summary: A lookup or window can order a derived field that holds both ints and floats.
      kind: fix
      cases:
        - lookup/order-over-ints-and-floats-is-by-value
        - windows/order-over-ints-and-floats-is-exact
        - lookup/rejects-order-over-numbers-and-text

    - id: order-term-types-must-compare
      summary: >-
        An order term that may give two types which cannot be compared is refused in validation.
      kind: changed
      cases:
        - lookup/order-term-that-may-be-text-orders-its-numbers
        - lookup/rejects-order-term-that-may-be-text
        - windows/rejects-order-term-that-may-be-text
        - windows/rejects-baseline-date-that-may-be-a-datetime

    - id: unique-int-equals-float
      summary: An intermediate's unique check takes an int and an equal float for the same value.
      kind: fix
      cases:
        - lookup/rejects-unique-int-beside-an-equal-float
        - lookup/unique-tells-an-int-from-the-nearest-float

    - id: resolved-origins-have-positions
      summary: The resolved specification gives the line and column where each value was written.
      kind: not-observable
      reason: No request asks for the resolved specification.

    - id: decode
      summary: The decode operation looks a value up in one of the project's codelists.
      kind: new
      cases:
        - contexts/decode-in-five-places
        - contexts/decode-in-layers-keys-filters-and-windows
        - terminology/decode-answers-missing-and-unlisted-values
        - terminology/decode-gives-the-text-of-an-item
        - terminology/decode-compares-large-numbers-exactly
        - terminology/decode-names-a-list-whose-id-has-periods
        - terminology/decode-works-wherever-an-expression-does
        - terminology/rejects-decode-as-an-unknown-operation
        - terminology/rejects-decode-of-a-float-through-an-integer-list
        - terminology/rejects-decode-of-an-unlisted-value
        - terminology/rejects-decode-through-a-list-without-decodes
        - terminology/rejects-decode-through-an-external-dictionary
        - terminology/rejects-decode-through-an-unknown-list
        - terminology/rejects-decode-without-a-project

    - id: reservations-withdrawn
      summary: Two field names are no longer set aside for future use.
      kind: not-observable
      reason: >-
        Both fields were refused before and still are. Only upstream's table of planned names
        changes.

  Inputs:
    - id: r-data-frame-inputs
      summary: In R, a data frame can stand in for an input file.
      kind: not-observable
      reason: A request names files only, so no case can pass a frame in memory.

    - id: python-frame-inputs
      summary: In Python, an Arrow or pandas frame can stand in for an input file.
      kind: not-observable
      reason: A request names files only, so no case can pass a frame in memory.

    - id: correlated-filter-reads-a-donor-derivation
      summary: >-
        The filter of a lookup that a donor derivation reads can name the donor's earlier
        derivations.
      kind: fix
      cases:
        - lookup/donor-read-filters-on-a-field-that-the-donor-derives

    - id: between-closed
      summary: A lookup's range says with closed which of its two ends count.
      kind: new
      cases:
        - lookup/closed-applies-to-the-stated-bounds
        - lookup/closed-chooses-which-bounds-count
        - lookup/closed-holds-in-a-template-and-a-donor-read
        - lookup/rejects-unknown-closed

    - id: parquet-output-size-limits
      summary: A Parquet output whose page or footer is too large to be read back is refused.
      kind: changed
      uncovered: >-
        It takes a page of more than 2 GiB or a footer of more than 4 GiB, and a case is small.

    - id: odm-in-us-ascii
      summary: An ODM file may declare US-ASCII, if all of its bytes are ASCII.
      kind: changed
      cases:
        - odm/rejects-accent-in-a-us-ascii-file
        - odm/rejects-removal-before-a-non-ascii-byte
        - odm/rejects-byte-order-mark-in-a-us-ascii-file
        - odm/rejects-us-ascii-declaration
        - odm/us-ascii-file-may-refer-to-any-character

    - id: final-blank-lines-are-no-records
      summary: Blank lines at the end of a CSV input are ignored.
      kind: changed
      cases:
        - csv/rejects-blank-line-after-the-last-record
        - csv/blank-lines-after-the-last-record-are-ignored
        - csv/final-blank-line-of-a-one-field-file-is-a-record
        - csv/final-blank-lines-of-a-one-field-file-are-ignored
        - csv/header-and-blank-lines-hold-no-records
        - csv/rejects-file-of-blank-lines
        - csv/rejects-last-line-that-holds-a-space

    - id: parquet-timestamp-units
      summary: >-
        A Parquet timestamp in milliseconds or nanoseconds is read, if its values are whole seconds.
      kind: changed
      cases:
        - parquet/rejects-timestamp-in-milliseconds
        - parquet/rejects-timestamp-in-nanoseconds
        - parquet/timestamps-may-count-milliseconds-or-nanoseconds
        - parquet/rejects-half-a-second-in-milliseconds
        - parquet/rejects-one-nanosecond-past-a-second
        - parquet/rejects-milliseconds-after-year-9999
        - parquet/rejects-nanoseconds-adjusted-to-utc

    - id: parquet-single-precision
      summary: A Parquet field of single-precision numbers is read as float.
      kind: changed
      cases:
        - parquet/rejects-single-precision-float
        - parquet/single-precision-float-is-widened-exactly

    - id: sas7bdat-encoding-must-agree
      summary: >-
        A sas7bdat input is refused if its declared encoding is not the one that the file stores.
      kind: changed
      cases:
        - sas-files/declared-encoding-overrides-the-header
        - sas-files/rejects-encoding-that-contradicts-the-header

    - id: sas7bdat-needs-no-encoding
      summary: A sas7bdat input may leave out its encoding. A transport file still may not.
      kind: changed
      cases:
        - sas-files/rejects-sas7bdat-without-an-encoding
        - sas-files/sas7bdat-names-its-own-encoding
        - sas-files/rejects-stored-encoding-that-is-not-supported

  Submission metadata:
    - id: define-version
      summary: A section chooses Define-XML 2.0.0 or a release of 2.1 with define_version.
      kind: new
      cases:
        - define-xml/earlier-release-of-2-1-is-written-as-declared
        - define-xml/rejects-version-as-an-unknown-field
        - define-xml/rejects-unpublished-version
        - define-xml/rejects-version-of-two-numbers
        - define-xml/version-2-0-of-a-submitted-tabulation
        - define-xml/version-2-0-of-analysis-and-send-datasets
        - define-xml/rejects-second-guide-in-version-2-0
        - define-xml/rejects-provisional-guide-in-version-2-0
        - define-xml/rejects-subclass-in-version-2-0
        - define-xml/rejects-dataset-without-data-in-version-2-0
        - define-xml/rejects-other-origin-in-version-2-0
        - define-xml/check-passes-over-an-origin-that-2-0-lacks
        - define-xml/rejects-assigned-send-origin-in-version-2-0
        - define-xml/rejects-value-from-the-subject-in-version-2-0
        - define-xml/rejects-value-assigned-by-a-vendor-in-version-2-0
        - define-xml/rejects-page-title-in-version-2-0
        - define-xml/rejects-send-value-from-a-vendor-in-version-2-0
        - define-xml/rejects-terminology-standard-in-version-2-0
        - define-xml/rejects-value-from-a-vendor-in-version-2-0

    - id: historical-mode
      summary: >-
        With the mode historical, a dataset's metadata is written to Define-XML 2.0 as declared,
        with no checks against its data.
      kind: new
      cases:
        - define-xml/historical-metadata-is-written-as-declared
        - define-xml/rejects-mode-as-an-unknown-field
        - define-xml/rejects-historical-metadata-in-version-2-1
        - define-xml/rejects-historical-metadata-in-a-submission
        - define-xml/rejects-historical-metadata-with-a-transport
        - define-xml/rejects-historical-column-without-a-data-type
        - submission/rejects-failed-check-beside-historical-metadata
        - submission/rejects-validated-key-position
        - submission/rejects-validated-artifact-link
        - define-xml/rejects-historical-entry-that-selects-on-its-column
        - define-xml/rejects-historical-notin-with-one-value
        - define-xml/rejects-mode-reproduced

    - id: non-standard-dataset
      summary: An SDTM or SEND dataset can be marked as defined by no implementation guide.
      kind: new
      cases:
        - define-xml/non-standard-dataset-names-no-guide
        - submission/rejects-non-standard-as-an-unknown-field
        - submission/rejects-non-standard-dataset-that-names-a-guide
        - submission/rejects-non-standard-adam-dataset
        - define-xml/rejects-non-standard-dataset-in-version-2-0

    - id: future-checks-are-opt-in
      summary: CDISC checks that are added from 1.0.0 on will be off unless a file asks for them.
      kind: not-observable
      reason: It is a promise about later releases, and changes no behaviour in this one.

    - id: predecessor-through-a-lookup
      summary: A column with a Predecessor origin may copy its value through a plain lookup.
      kind: changed
      cases:
        - submission/rejects-predecessor-that-reads-a-lookup
        - submission/predecessor-copies-through-a-plain-lookup
        - submission/rejects-predecessor-filter-on-a-chosen-record
        - submission/rejects-predecessor-whose-lookup-answers-absence
        - submission/rejects-predecessor-condition-on-an-unfiltered-lookup
        - submission/rejects-predecessor-through-a-lookup-of-another-dataset

    - id: text-length-may-be-omitted
      summary: >-
        A text column or entry needs no length if each section that lists it has a transport, or if
        its specification is run alone.
      kind: changed
      cases:
        - transport/rejects-text-without-a-length
        - transport/text-without-a-length-takes-its-longest-value
        - define-xml/rejects-text-without-a-length-or-a-transport
        - submission/text-without-a-length-runs-on-its-own

    - id: supported-standards-page
      summary: The documentation lists the SDTM and ADaM implementation guides that yamaa supports.
      kind: not-observable
      reason: It concerns yamaa's documentation and examples, and changes no behaviour.

    - id: supported-send-standard
      summary: The documentation adds SENDIG 3.1.1 to that list.
      kind: not-observable
      reason: It concerns yamaa's documentation and examples, and changes no behaviour.

  Diagnostics:
    - id: progress-callback-error
      summary: An error in a progress callback is kept as the cause of the refusal.
      kind: not-observable
      reason: No request passes a progress callback.

    - id: unread-keyless-intermediate
      summary: An unread intermediate without a key is reported at its key, and its input is pruned.
      kind: not-observable
      reason: >-
        The rejection is missing_required_field in validation both before and after. Only its path
        moves, and a case judges only phase and condition.

    - id: unprepared-spec-keeps-its-name
      summary: >-
        A project's invalid specification can be selected by its domain, and then reports its own
        fault.
      kind: changed
      cases:
        - project/rejects-domain-shared-with-a-broken-spec
        - project/rejects-name-of-a-spec-that-cannot-be-prepared
        - project/rejects-name-that-only-the-parent-of-a-broken-spec-writes
        - project/rejects-named-spec-for-its-own-fault

    - id: unknown-codelist-message
      summary: The message of unknown_codelist names the field and not the column.
      kind: not-observable
      reason: Only a message or hint changes, and a case judges only phase and condition.

    - id: sas-refusal-context
      summary: >-
        The refusal of a SAS file names the field and record at fault, and two causes get another
        name or path.
      kind: not-observable
      reason: >-
        Only a diagnostic's path or context changes, and a case judges only phase and condition.

  Rust facade:
    - id: rust-request-inputs
      summary: A Rust caller can replace inputs for one request.
      kind: not-observable
      reason: It concerns the Rust interface, which no adapter calls.

    - id: rust-table-import
      summary: A Rust caller can rebuild a result table from an Arrow stream.
      kind: not-observable
      reason: It concerns the Rust interface, which no adapter calls.

    - id: rust-arrow-contract
      summary: The major version of Arrow becomes part of the Rust interface's stability promise.
      kind: not-observable
      reason: It concerns the Rust interface, which no adapter calls.

  Packages and platforms:
    - id: r-accessors-reuse-frames
      summary: R converts a result table to a data frame only once.
      kind: not-observable
      reason: Only the speed changes, and no case is timed.

    - id: boundary-version-8
      summary: A package refuses a native module from another build.
      kind: not-observable
      reason: It concerns how yamaa is built and shipped, and not what a specification gives.

    - id: python-pickling
      summary: Python's tables and errors can be pickled.
      kind: not-observable
      reason: >-
        It concerns the Python or R package's own interface, and not what a specification gives.

    - id: release-asset-labels
      summary: The downloads of a release are labelled and grouped.
      kind: not-observable
      reason: It concerns how yamaa is built and shipped, and not what a specification gives.

    - id: python-releases-the-lock
      summary: Other Python threads can run while the engine works.
      kind: not-observable
      reason: >-
        It concerns the Python or R package's own interface, and not what a specification gives.

    - id: r-interrupts
      summary: An interrupt reaches R as an interrupt and not as an error.
      kind: not-observable
      reason: >-
        It concerns the Python or R package's own interface, and not what a specification gives.

    - id: r-path-arguments
      summary: R's functions take more kinds of string as a path, and expand a leading tilde.
      kind: not-observable
      reason: >-
        It concerns the Python or R package's own interface, and not what a specification gives.
