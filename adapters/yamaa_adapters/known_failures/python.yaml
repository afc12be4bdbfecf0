# After a change, run `python -m tools.findings` to bring docs/release-notes/findings.md up to date.
# Both lists are sorted. Keep a finding whose failures are gone, so that its id is never reused.
format: 1
adapter: python
version: 0.6.2
failures:
  - case: aggregates/rejects-mistyped-derivation-over-no-records
    fails_with: a dataset
    reason: A date's source in an aggregate's derivation is typed only on a value (EXPR-14).
    finding: operand-typed-late
  - case: aggregates/rejects-sum-of-text-in-a-group-over-no-records
    fails_with: a dataset
    reason: A grouped template's reduction is typed only on a value (EXPR-14).
    finding: operand-typed-late
  - case: checks/report-counts-a-record-once-at-a-path
    fails_with: value (9e2d2a18dd0e)
    reason: A formula's or template's handler counts each read, not each record (COLUMN-14).
    finding: report-counts-twice
  - case: checks/report-counts-absent-of-filtered-own-records
    fails_with: value (3e552cd7fbfc)
    reason: A filtered read of the row's own records ignores its absent (NAME-6).
    finding: own-records-absent
  - case: checks/report-lists-a-pairs-key-before-its-derivations
    fails_with: value (05b66c5f29c8)
    reason: A pair relation's key handler is listed after its derivations' (COLUMN-14).
    finding: report-pair-key-order
  - case: checks/report-lists-a-templates-window-handlers-last
    fails_with: value (73efcea89c69)
    reason: A template's handlers are listed without regard to its window pass (COLUMN-14).
    finding: report-handler-order
  - case: columns/rejects-bad-check-declaration-before-any-value
    fails_with: conversion_failed in phase convert
    reason: A run judges a check's declaration only on reaching the check, not first (COLUMN-1).
    finding: late-check-declaration
  - case: columns/unconvertible-answers-a-handler-inside-a-case
    fails_with: conversion_failed in phase convert
    reason: Inside a case, a mapping's or cut's handler literal escapes unconvertible (COLUMN-13).
    finding: unconvertible-in-case
  - case: contexts/flag-in-an-aggregates-derivation-reads-an-intermediate
    fails_with: unknown_field in phase validation
    reason: Among an aggregate's derivations, a flag cannot read an intermediate (LOOKUP-22).
    finding: aggregate-flag-reads-lookup
  - case: contexts/impute-bound-in-a-donor-derivation-reads-the-current-record
    fails_with: unknown_field in phase validation
    reason: Among donors, an imputation's bound cannot read the current record (LOOKUP-15).
    finding: donor-impute-bound-reads-row
  - case: contexts/match-value-may-be-a-case
    fails_with: unsupported_operation in phase planning
    reason: A case is not supported as a match value (LOOKUP-6).
    finding: choice-as-match-value
  - case: contexts/match-value-may-be-a-flag
    fails_with: unsupported_operation in phase planning
    reason: A flag is not supported as a match value (LOOKUP-6).
    finding: choice-as-match-value
  - case: contexts/match-value-may-be-a-structured-source
    fails_with: unsupported_operation in phase planning
    reason: A structured source is not supported as a match value (LOOKUP-6).
    finding: choice-as-match-value
  - case: contexts/match-value-may-be-an-imputation-with-a-bound
    fails_with: unsupported_operation in phase planning
    reason: An imputation with a bound is not supported as a match value (LOOKUP-6).
    finding: bounded-impute-as-match-value
  - case: contexts/match-value-may-be-the-first-available-source
    fails_with: unsupported_operation in phase planning
    reason: first_available is not supported as a match value (LOOKUP-6).
    finding: choice-as-match-value
  - case: dataset-json/stored-type-reaches-a-driver-through-arithmetic
    fails_with: "check: unknown_intermediate_driver_type in phase validation"
    reason: A check refuses a driver's field whose type only the data tells (ROW-2, PROJECT-7).
    finding: check-driver-types
  - case: define-xml/rejects-document-whose-path-is-a-folder
    fails_with: engine_rejected in phase engine
    reason: A submission's target that is a folder gets no path condition (FILE-11).
    finding: submission-target-fault
  - case: expressions/case-nests-five-deep
    fails_with: engine_rejected in phase engine
    reason: Five nested cases exceed the engine's limit on depth, which no rule of 0.6.2 states.
    finding: nesting-depth
  - case: expressions/dictionary-file-serves-beside-a-null-result
    fails_with: unsupported_operation in phase planning
    reason: In a case that has a null result, a dictionary file is not read (EXPR-11).
    finding: dictionary-file-lost
  - case: expressions/rejects-repeated-key-in-a-dictionary-file
    fails_with: engine_rejected in phase engine
    reason: A YAML fault in a dictionary file loses its diagnostic (EXPR-11, SCHEMA-3).
    finding: dictionary-yaml-fault
  - case: formulas/rejects-rounding-of-text-over-no-records
    fails_with: a dataset
    reason: A rounding's qualified source is typed only on a value (EXPR-14).
    finding: operand-typed-late
  - case: functions/argument-reads-an-intermediate
    fails_with: unknown_field in phase validation
    reason: In a column or a template, an argument cannot read a named intermediate (LOOKUP-11).
    finding: argument-reads-lookup
  - case: functions/argument-reads-the-right-side-of-a-pair
    fails_with: unknown_field in phase validation
    reason: In a pair relation, an argument cannot read the right side (LOOKUP-27).
    finding: argument-reads-pair-side
  - case: functions/column-argument-reads-an-unselected-intermediate
    fails_with: unknown_field in phase validation
    reason: In a column or a template, an argument cannot read a named intermediate (LOOKUP-11).
    finding: argument-reads-lookup
  - case: functions/column-calls-one-drivers-rows-in-order
    fails_with: value (4b80e3fd2501)
    reason: A column takes a driver's grouped rows apart from its other rows (COLUMN-5).
    finding: call-order
  - case: functions/match-value-may-be-a-call
    fails_with: unsupported_operation in phase planning
    reason: A call is not supported as a match value (LOOKUP-6).
    finding: call-as-match-value
  - case: functions/rejects-bare-driver-field-as-an-argument
    fails_with: unknown_field in phase validation
    reason: An argument that lacks its qualifier is reported as unknown (FORMULA-9).
    finding: bare-argument
  - case: functions/rejects-body-that-raises-on-a-donor
    fails_with: engine_rejected in phase engine
    reason: A failed call in an intermediate's derivation loses its diagnostic (FUNC-8).
    finding: donor-call-fault
  - case: inheritance/column-that-only-self-reads-is-kept
    fails_with: unknown_field in phase validation
    reason: Pruning drops an internal column that only a SELF intermediate reads (LAYER-11).
    finding: layered-self-pruned
  - case: inheritance/columns-that-self-selects-by-are-kept
    fails_with: unknown_field in phase validation
    reason: Pruning drops an internal column that a SELF lookup matches or orders by (LAYER-11).
    finding: self-selection-pruned
  - case: inheritance/default-of-a-join-key-reads-its-own-driver
    fails_with: dependency_cycle in phase validation
    reason: A layered spec reads a default from the driver of a template that overrides it (SPEC-6).
    finding: layered-default-cycle
  - case: inheritance/self-filter-names-the-column-that-reads-it
    fails_with: dependency_cycle in phase validation
    reason: A layered spec takes a bare donor field of SELF for the current row's column (LOOKUP-7).
    finding: layered-self-cycle
  - case: inputs/rejects-producer-that-is-not-a-whole-spec
    fails_with: missing_required_field in phase validation
    reason: The producer's own finding is passed on in place of the link's (INPUT-10).
    finding: incomplete-producer
  - case: lookup/aggregate-sums-a-pair-whose-side-reads-a-lookup
    fails_with: "check: incompatible_input_type in phase validation"
    reason: A check loses the types of a pair whose side reads a lookup (LOOKUP-16, LOOKUP-27).
    finding: check-pair-side-lookup
  - case: lookup/column-reads-a-driving-pair-beside-an-aggregate
    fails_with: no_applicable_keys in phase validation
    reason: Beside an aggregate, a column joins the pair relation that drives its row (NAME-4).
    finding: driving-pair-beside-aggregate
  - case: lookup/donor-read-filters-on-a-field-that-the-donor-derives
    fails_with: unknown_field in phase validation
    reason: In a donor's read, a lookup's filter cannot name the donor's derivations (LOOKUP-16).
    finding: donor-read-filter
  - case: lookup/filter-correlates-with-a-driving-intermediate
    fails_with: unknown_field in phase validation
    reason: A lookup cannot read the record of an intermediate that drives the row (LOOKUP-8).
    finding: filter-reads-driving-intermediate
  - case: lookup/filtered-driver-record-answers-absent
    fails_with: value (d7873adedc9e)
    reason: A filtered read of the row's own records ignores its absent (NAME-6).
    finding: own-records-absent
  - case: lookup/filtered-own-records-answer-absent
    fails_with: value (8f2d20444cbb)
    reason: A filtered read of the row's own records ignores its absent (NAME-6).
    finding: own-records-absent
  - case: lookup/flag-in-a-donor-derivation-reads-an-intermediate
    fails_with: unknown_field in phase validation
    reason: Among an intermediate's derivations, a flag cannot read another one (LOOKUP-16).
    finding: donor-flag-reads-lookup
  - case: lookup/flag-reads-an-intermediate-on-template-rows
    fails_with: unknown_field in phase validation
    reason: With `rows`, a flag's condition cannot read a named intermediate (LOOKUP-24, EXPR-8).
    finding: flag-reads-lookup
  - case: lookup/impute-bound-in-a-donor-derivation-reads-an-intermediate
    fails_with: value (6c7d4adf1cda)
    reason: Among donors, another intermediate's bound is read from the donor itself (LOOKUP-16).
    finding: donor-impute-bound
  - case: lookup/order-over-ints-and-floats-is-by-value
    fails_with: engine_rejected in phase engine
    reason: An order over a field of ints and floats is an internal error (VALUE-22).
    finding: order-over-mixed-types
  - case: lookup/pair-relation-joins-two-wide-inputs
    fails_with: engine_rejected in phase engine
    reason: The fields of a pair relation's sides count toward the limit on columns (LOOKUP-27).
    finding: wide-pair-relation
  - case: lookup/range-reads-a-driving-pair-declared-after-it
    fails_with: unknown_field in phase validation
    reason: A range cannot read a driving pair that is declared after its lookup. No rule decides.
    finding: match-reads-pair
  - case: lookup/rejects-aggregate-grouped-by-a-match-field-that-is-no-output-key
    fails_with: a dataset
    reason: An aggregate may group by any field that it matches on, not only by a key (LOOKUP-19).
    finding: aggregate-groups-by-non-key
  - case: lookup/rejects-length-of-a-looked-up-number-over-no-records
    fails_with: a dataset
    reason: A text operand that a lookup gives is typed only on a value (EXPR-14).
    finding: operand-typed-late
  - case: lookup/rejects-mistyped-donor-derivation-over-no-records
    fails_with: a dataset
    reason: A date's source in a donor derivation is typed only on a value (EXPR-14).
    finding: operand-typed-late
  - case: lookup/rejects-order-over-numbers-and-text
    fails_with: engine_rejected in phase engine
    reason: An order over a field of numbers and text is an internal error (VALUE-19).
    finding: order-over-mixed-types
  - case: lookup/rejects-pair-side-read-as-a-lookup
    fails_with: a dataset
    reason: A column reads a pair relation's side as a lookup that matches every record (LOOKUP-3).
    finding: pair-side-as-lookup
  - case: lookup/rejects-unique-int-beside-an-equal-float
    fails_with: a dataset
    reason: An intermediate's unique check tells an int from an equal float (VALUE-19).
    finding: unique-int-and-float
  - case: lookup/source-range-has-undeclared-text-bounds
    fails_with: "check: unknown_field in phase validation"
    reason: A check takes a source's bound for absent unless `types` lists it (INPUT-5, PROJECT-7).
    finding: check-range-bounds
  - case: lookup/source-range-reads-a-driving-pair
    fails_with: unsupported_operation in phase planning
    reason: A source's range value cannot read the pair relation that drives the row (LOOKUP-2).
    finding: range-reads-driver
  - case: lookup/source-range-reads-a-field-that-the-driver-derives
    fails_with: unsupported_operation in phase planning
    reason: A source's range value cannot read what the driving intermediate derives (LOOKUP-2).
    finding: range-reads-driver
  - case: names/column-with-an-unqualified-aggregate-reads-its-own-record
    fails_with: value (94bc56742d15)
    reason: An unqualified aggregate makes a column join its own driver (NAME-4).
    finding: aggregate-joins-own-driver
  - case: names/odm-column-reads-a-joined-column-on-template-rows
    fails_with: unknown_field in phase validation
    reason: A column with an odm read, and all that it reads, is derived as a row default (SPEC-6).
    finding: odm-column-join
  - case: parquet/driver-keeps-stored-types-beside-a-derivation
    fails_with: "check: unknown_intermediate_driver_type in phase validation"
    reason: A check refuses a driver's field whose type only the data tells (ROW-2, PROJECT-7).
    finding: check-driver-types
  - case: parquet/lookup-derives-from-another-lookup
    fails_with: "check: incompatible_input_type in phase validation"
    reason: A check loses the types of a lookup that reads another one (LOOKUP-16, PROJECT-7).
    finding: check-chained-lookups
  - case: parquet/rejects-extension-type
    fails_with: a dataset
    reason: A field of an Arrow extension type is read as the type that stores it (PARQUET-6).
    finding: parquet-extension-type
  - case: parquet/rejects-extension-type-that-arrow-defines
    fails_with: a dataset
    reason: A field of an Arrow extension type is read as the type that stores it (PARQUET-6).
    finding: parquet-extension-type
  - case: parquet/stored-date-serves-nearest
    fails_with: "check: incompatible_input_type in phase validation"
    reason: A check refuses a nearest source whose type only the data tells (LOOKUP-26, PROJECT-7).
    finding: check-nearest-source
  - case: parquet/stored-types-serve-a-pair-relation
    fails_with: "check: unknown_intermediate_driver_type in phase validation"
    reason: A check refuses a driver's field whose type only the data tells (ROW-2, PROJECT-7).
    finding: check-driver-types
  - case: project/rejects-read-whose-link-a-layer-clears
    fails_with: resource_path_missing in phase validation
    reason: A project takes a cleared schema link for a link, and then finds no file (LAYER-9).
    finding: cleared-schema-link
  - case: rows/column-reads-a-driving-intermediate-beside-an-aggregate
    fails_with: unsupported_operation in phase planning
    reason: Beside an aggregate, a column cannot read the intermediate that drives its row (NAME-4).
    finding: driving-intermediate-beside-aggregate
  - case: rows/column-reads-a-field-that-the-driver-derives
    fails_with: unsupported_operation in phase planning
    reason: A column cannot read a derived field of the intermediate that drives its row (NAME-4).
    finding: derived-driver-field
  - case: rows/grouped-template-overrides-a-default-that-reads-a-lookup
    fails_with: ungrouped_driver_field in phase validation
    reason: A default that reads a lookup is held to a template that overrides it (SPEC-6).
    finding: overridden-default-grouped
  - case: rows/grouped-window-counts-groups-that-the-filter-drops
    fails_with: value (e1833165b39d)
    reason: A grouped filter that reads no window runs before the windows (ROW-4).
    finding: grouped-filter-first
  - case: rows/rejects-driver-formula-in-a-default-that-no-template-reads
    fails_with: a dataset
    reason: Beside a grouped template that overrides it, a column's formula may read the driver.
    finding: unread-default-formula
  - case: rows/rejects-key-that-joins-on-itself-under-a-driving-intermediate
    fails_with: a dataset
    reason: Under a driving intermediate, a key column may join on itself (COLUMN-6).
    finding: key-joins-on-itself
  - case: rows/rejects-mistyped-template-operand-over-no-records
    fails_with: a dataset
    reason: A date's source that a template derives is typed only on a value (EXPR-14).
    finding: operand-typed-late
  - case: sas-files/ibm-number-with-a-leading-zero-digit-narrows-exactly
    fails_with: value (a7c1ea9b3e2a)
    reason: An IBM number that is not normalised is read as another number (SAS-4).
    finding: ibm-number-not-normalised
  - case: sas-files/rejects-linked-file-that-lacks-a-column
    fails_with: unknown_field in phase validation
    reason: A producer's column that the file lacks is reported as a types entry (INPUT-11).
    finding: linked-file-lacks-column
  - case: schema/empty-block-at-the-end-of-a-file-is-empty-text
    fails_with: whitespace (f3f819a4b2d4)
    reason: An empty block scalar at the end of a file is read as a line break (SCHEMA-3).
    finding: empty-block-scalar
  - case: schema/plain-text-in-a-flow-mapping-may-end-in-a-dash
    fails_with: invalid_yaml in phase validation
    reason: In a flow collection, unquoted text cannot end in a space and a dash (SCHEMA-3).
    finding: flow-text-ends-in-dash
  - case: submission/cleared-report-is-not-read
    fails_with: resource_path_missing in phase validation
    reason: A submission looks for a run report that a layer has cleared (LAYER-9).
    finding: cleared-report
  - case: text/empty-iteration-ends-an-unbounded-repetition
    fails_with: value (cd407bf60fde)
    reason: An unbounded repetition drops its last, empty iteration (TEXT-10).
    finding: empty-last-iteration
  - case: text/no-iteration-follows-an-empty-one
    fails_with: missing-vs-empty (dc1a5eb75c2f)
    reason: A counted repetition goes on after an empty iteration, and keeps its capture (TEXT-10).
    finding: empty-iteration-goes-on
  - case: windows/named-window-orders-a-row-number-beside-a-null-result
    fails_with: window_order_by_required in phase validation
    reason: In a case that has a null result, a named window is taken for no window (WINDOW-2).
    finding: named-window-lost
  - case: windows/named-window-partitions-a-baseline-beside-a-null-result
    fails_with: value (28064f0c111b)
    reason: In a case that has a null result, a named window is taken for no window (WINDOW-2).
    finding: named-window-lost
  - case: windows/order-over-ints-and-floats-is-exact
    fails_with: engine_rejected in phase engine
    reason: An order over a field of ints and floats is an internal error (VALUE-22).
    finding: order-over-mixed-types
findings:
  aggregate-flag-reads-lookup:
    severity: valid spec refused
    summary: >-
      A `flag` among an aggregate's derivations cannot read a named intermediate: `unknown_field`
      (LOOKUP-22).
  aggregate-groups-by-non-key:
    severity: invalid spec accepted
    summary: >-
      A qualified aggregate may list under `group_by` a field that it matches on but that is no key
      of the output (LOOKUP-19). It reduces the matched records as usual.
  aggregate-joins-own-driver:
    severity: wrong value
    summary: >-
      Over the templates of two drivers, a `case` that holds an unqualified aggregate joins the
      row's driver on its key, and does not read the record that built the row. NAME-4 says so only
      of a qualified aggregate. The value is missing, or another record's.
  argument-reads-lookup:
    severity: valid spec refused
    summary: >-
      In a column or a row template, a function's argument cannot read a named intermediate:
      `unknown_field` (LOOKUP-11).
  argument-reads-pair-side:
    severity: valid spec refused
    summary: >-
      In a pair relation, a function's argument cannot read the `inner_join` side: `unknown_field`
      (LOOKUP-27).
  bare-argument:
    severity: wrong reason
    summary: >-
      An argument without its qualifier gives `unknown_field`, instead of `unresolvable_name` with
      the qualified spelling (FORMULA-9).
  bounded-impute-as-match-value:
    severity: valid spec refused
    summary: >-
      A match value cannot be an `impute` that has a bound: `unsupported_operation` (LOOKUP-6).
      Derive it as a column first.
  call-as-match-value:
    severity: valid spec refused
    summary: >-
      A lookup's `key` cannot call a function: `unsupported_operation` (LOOKUP-6).
  call-order:
    severity: wrong value
    summary: >-
      If a grouped template lies between two ungrouped ones of the same driver, a column calls its
      function on the grouped rows last (COLUMN-5). A body that counts its calls gives 1, 3, 2; one
      without state is not affected.
  check-chained-lookups:
    severity: valid spec refused
    summary: >-
      Over Parquet inputs, `check()` loses the declared types of a lookup whose derivations read
      another lookup: `incompatible_input_type`. A run builds the spec (LOOKUP-16, PROJECT-7).
  check-driver-types:
    severity: valid spec refused
    summary: >-
      Over Parquet or Dataset-JSON inputs, `check()` refuses a pair relation or a driving
      intermediate whose derived field has no `type`: `unknown_intermediate_driver_type`. A run
      builds the spec (ROW-2, PROJECT-7).
  check-nearest-source:
    severity: valid spec refused
    summary: >-
      `check()` refuses a `nearest` whose source is a field of a Parquet input:
      `incompatible_input_type`. A run builds the spec (LOOKUP-26, PROJECT-7).
  check-pair-side-lookup:
    severity: valid spec refused
    summary: >-
      If a side of a pair relation reads a lookup, `check()` takes the pair's fields for text in an
      aggregate over it: `incompatible_input_type`. A run builds the spec (LOOKUP-16, LOOKUP-27).
  check-range-bounds:
    severity: valid spec refused
    summary: >-
      `check()` refuses the `between` of a `source` whose bounds the input's `types` do not list, as
      over any Parquet input: `unknown_field`. A run builds the spec (INPUT-5, PROJECT-7).
  choice-as-match-value:
    severity: valid spec refused
    summary: >-
      A match value cannot be a `case`, a `flag`, `first_available` or a structured `source`:
      `unsupported_operation` (LOOKUP-6). Derive it as a column first.
  cleared-report:
    severity: valid spec refused
    summary: >-
      A submission looks for the run report of a spec in which a layer clears `output.report`:
      `resource_path_missing` (LAYER-9).
  cleared-schema-link:
    severity: wrong reason
    summary: >-
      After `clear: [input.DM.schema]`, a project still takes the input for linked. It reports
      `resource_path_missing` for the dataset that it has not saved yet, instead of
      `unlinked_producer` (PROJECT-10).
  derived-driver-field:
    severity: valid spec refused
    summary: >-
      A column cannot read a derived field of the intermediate that drives its row:
      `unsupported_operation` (NAME-4). In 0.9.0, ROW-2 requires the refusal.
  dictionary-file-lost:
    severity: valid spec refused
    summary: >-
      A `case` cannot have both a `null` result and a `mapping` with a dictionary file:
      `unsupported_operation` (EXPR-11).
  dictionary-yaml-fault:
    severity: wrong reason
    summary: >-
      A repeated key in a dictionary file gives `engine_rejected`, which names no file, instead of
      `invalid_yaml` (EXPR-11, SCHEMA-3). Broken syntax, an alias and a non-ASCII byte do the same.
  donor-call-fault:
    severity: wrong reason
    summary: >-
      A call that fails in an intermediate gives `engine_rejected`, which names neither the function
      nor the record, instead of `function_call_failed` (FUNC-8).
  donor-flag-reads-lookup:
    severity: valid spec refused
    summary: >-
      A `flag` among an intermediate's derivations cannot read another intermediate: `unknown_field`
      (LOOKUP-16).
  donor-impute-bound:
    severity: wrong value
    summary: >-
      In an intermediate's derivation, `not_before: FIRSTDOSE.STDT` reads the donor's own `STDT`, as
      do `not_after` and `fallback`. Where that is missing, `2024-03` becomes March 1 and not the
      day of the first dose (LOOKUP-16, TIME-9). Without a donor field of that name, the spec is
      refused as `unknown_field`.
  donor-impute-bound-reads-row:
    severity: valid spec refused
    summary: >-
      In an intermediate's derivation, the `not_before`, `not_after` and `fallback` of `impute`
      cannot read the record that drives the row: `unknown_field` (LOOKUP-15).
  donor-read-filter:
    severity: valid spec refused
    summary: >-
      An intermediate's derivation cannot read a lookup whose filter names an earlier derivation, or
      a bare field: `unknown_field` (LOOKUP-16).
  driving-intermediate-beside-aggregate:
    severity: valid spec refused
    summary: >-
      One column cannot both read the intermediate that drives its row and hold an aggregate:
      `unsupported_operation` (NAME-4). In 0.9.0, ROW-2 requires the refusal.
  driving-pair-beside-aggregate:
    severity: valid spec refused
    summary: >-
      One column cannot both read the pair relation that drives its row and hold an aggregate:
      `no_applicable_keys` (NAME-4).
  empty-block-scalar:
    severity: wrong value
    summary: >-
      A file's last line such as `missing: |` is read as a line break. In YAML 1.2 it is the empty
      string (SCHEMA-3).
  empty-iteration-goes-on:
    severity: wrong value
    summary: >-
      A counted repetition goes on after an empty iteration. Group 1 of `(?:(^)|A){0,2}$` on `A` is
      the empty string, where TEXT-10 and ECMA-262 both leave it missing.
  empty-last-iteration:
    severity: undecided
    summary: >-
      By TEXT-10, group 1 of `(C|)+\d` on `C2` is the empty string, as in `duckdb`. yamaa gives that
      for `(C|){1,3}\d`, but `C` with `+` or `*`, as does ECMA-262, which TEXT-6 names.
  filter-reads-driving-intermediate:
    severity: valid spec refused
    summary: >-
      A lookup's filter cannot read the intermediate that drives the row: `unknown_field`
      (LOOKUP-8). In 0.9.0, LOOKUP-8 still allows it but LOOKUP-7 cites a test of its refusal, so
      nothing is required.
  flag-reads-lookup:
    severity: valid spec refused
    summary: >-
      With `rows`, a column's or a template's `flag` cannot read a named intermediate:
      `unknown_field` (LOOKUP-24).
  flow-text-ends-in-dash:
    severity: valid spec refused
    summary: >-
      `{NEG: Rh -, POS: Rh +}` is refused as `invalid_yaml` (SCHEMA-3).
  grouped-filter-first:
    severity: wrong value
    summary: >-
      A grouped template's filter runs before its windows (ROW-4): means of 71, 90 and 60 under
      `filter: AVAL > 65` rank 1 and 2, not 2 and 3. In 0.9.0, COLUMN-9 and ROW-4 contradict each
      other, so nothing is required.
  ibm-number-not-normalised:
    severity: wrong value
    summary: >-
      The transport number `43 03 F0` is read as 319, not 63, and a zero such as `40 00` or `80 00`
      as missing (SAS-4). SAS itself is not known to write such numbers.
  incomplete-producer:
    severity: wrong reason
    summary: >-
      If an input's `schema` names a spec without `keys`, that spec's `missing_required_field` is
      passed on with no sign of the link, instead of `invalid_producer_contract` (INPUT-10).
  key-joins-on-itself:
    severity: invalid spec accepted
    summary: >-
      If an intermediate drives the rows, the key column `USUBJID` may be `SC.USUBJID`, a join on
      that same column (COLUMN-3, COLUMN-6). The same spec is refused as `dependency_cycle` once it
      has a parent layer, or if an input drives the rows.
  late-check-declaration:
    severity: wrong reason
    summary: >-
      A run judges `row_count: {min: 200, max: 100}` only on reaching it, so a fault in the data,
      such as `conversion_failed`, comes before `invalid_declaration` (COLUMN-1). `check()` refuses
      the spec.
  layered-default-cycle:
    severity: valid spec refused
    summary: >-
      In a layered spec, a template with another driver cannot override the default `VS.USUBJID` of
      the key `USUBJID`: `dependency_cycle` (SPEC-6).
  layered-self-cycle:
    severity: valid spec refused
    summary: >-
      In a layered spec, SELF's filter or `nearest` cannot name the column that reads it:
      `dependency_cycle` (LOOKUP-7).
  layered-self-pruned:
    severity: valid spec refused
    summary: >-
      A layered spec drops an internal column that is read only through SELF: `unknown_field`
      (LAYER-11).
  linked-file-lacks-column:
    severity: wrong reason
    summary: >-
      A producer's column that a linked SAS or Dataset-JSON file lacks gives `unknown_field`, at a
      `types` entry that the spec does not have. INPUT-11 requires `producer_contract_mismatch`, as
      yamaa gives for Parquet.
  match-reads-pair:
    severity: undecided
    summary: >-
      A lookup's key, range or `nearest` may read the pair relation that built the row, but not if the
      lookup is declared before the pair, or is read beside an aggregate: `unknown_field`.
  named-window-lost:
    severity: wrong value
    summary: >-
      If any result of a `case` is `null`, a named window in it is taken for no window (WINDOW-2);
      an inline one is not. `baseline_flag` then flags one record in the whole dataset, not one for
      each subject, and the other window operations are refused for lack of an order.
  nesting-depth:
    severity: limit
    summary: >-
      Five `case`s inside one another, or fewer around an aggregate, exceed the engine's limit on
      depth: `engine_rejected`. No rule of 0.6.2 states that limit, so the case is informative.
  odm-column-join:
    severity: wrong value
    summary: >-
      With `rows`, a column that holds an `odm` read cannot depend on an implicit join:
      `unknown_field` (SPEC-6, LOOKUP-5). The key is taken from the ODM record and not from the row,
      so where both have that name, the wrong record is joined in silence.
  operand-typed-late:
    severity: invalid spec accepted
    summary: >-
      Some operands of a wrong declared type are refused only once a value reaches them (EXPR-14),
      so the spec runs until that field is first collected. This holds for a grouped template's
      reductions, such as `SUM` of text; for the source of a rounding, except a bare name in a
      column's derivation; for text and date operands that an intermediate gives; and for the source
      of `impute`, `precision`, `imputation_flag`, `to_date` and `date_text` in the derivations of
      an intermediate or an aggregate, or when a row template derives it.
  order-over-mixed-types:
    severity: crash
    summary: >-
      An order over an intermediate's untyped derivation that gives both ints and floats is an
      internal error, `engine_rejected`, and not an order by value (VALUE-22). Numbers beside text
      give the same error, instead of `incompatible_input_type`.
  overridden-default-grouped:
    severity: valid spec refused
    summary: >-
      A default that reads an intermediate and a driver's field is held to a grouped template that
      overrides it: `ungrouped_driver_field` (SPEC-6).
  own-records-absent:
    severity: wrong value
    summary: >-
      Where SU drives the rows, `source: {variable: SU.SUOCCUR, filter: ..., absent: U}` ignores
      `absent` if the filter keeps no record (NAME-6). The value is missing, and the run report
      counts nothing.
  pair-side-as-lookup:
    severity: invalid spec accepted
    summary: >-
      In a spec without `rows`, a column may read a side of a pair relation, which has no `key`
      (LOOKUP-3). Every record of the side matches, so if there is one, every subject takes its
      value.
  parquet-extension-type:
    severity: invalid spec accepted
    summary: >-
      A Parquet field of an extension type is read as its storage, and not refused (PARQUET-6). A
      pandas `Period` of January 2020 arrives as the int 600.
  range-reads-driver:
    severity: valid spec refused
    summary: >-
      The `between` of a `source` cannot read the driving pair relation, or a derived field of any
      driving intermediate: `unsupported_operation` (LOOKUP-2).
  report-counts-twice:
    severity: wrong value
    summary: >-
      The run report counts a record twice at one path (COLUMN-14). With `BP.SYSBP - BP.DIABP`, one
      subject without a `BP` record gives an `absent` count of 2.
  report-handler-order:
    severity: wrong value
    summary: >-
      The run report lists a template's flag over a `row_number` before a later column that the
      filter reads, although windows are evaluated last (COLUMN-14, COLUMN-9). The counts are right.
  report-pair-key-order:
    severity: wrong value
    summary: >-
      The run report lists the handler of a pair relation's key expression after those of its
      derivations, although key expressions come first (COLUMN-14). The counts are right.
  self-selection-pruned:
    severity: valid spec refused
    summary: >-
      Even without layers, an internal column is dropped if only a SELF lookup's `key` mapping or
      `order_by` names it: `unknown_field` (LAYER-11).
  submission-target-fault:
    severity: wrong reason
    summary: >-
      A submission whose `define` names a folder gives `engine_rejected`, instead of
      `resource_path_not_regular_file` (FILE-11).
  unconvertible-in-case:
    severity: valid spec refused
    summary: >-
      Inside a `case`, `unconvertible` does not answer for what a handler of `mapping` or `cut`
      gives: `conversion_failed` (COLUMN-13).
  unique-int-and-float:
    severity: invalid spec accepted
    summary: >-
      Where an intermediate's untyped derivation gives both `10` and `10.0`, its `unique` check
      passes, although they are one value (VALUE-19).
  unread-default-formula:
    severity: undecided
    summary: >-
      SPEC-6 does not say whether a template inherits a default that it neither names nor reads, in
      which case a formula there may read the driver. yamaa allows that only where a grouped
      template overrides the default, and `duckdb` never.
  wide-pair-relation:
    severity: limit
    summary: >-
      A pair relation of two fields is refused as `engine_rejected` if its sides have over 1,024
      fields together, although nothing reads them (LOOKUP-27). No rule of 0.6.2 states that limit,
      so the case is informative.
