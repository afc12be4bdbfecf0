# Each is reproduced in docs/findings.md.
format: 1
adapter: python
version: 0.6.2
failures:
  - case: columns/rejects-bad-check-declaration-before-any-value
    fails_with: conversion_failed in phase convert
    reason: A run judges a check's declaration only on reaching the check, not first (COLUMN-1).
  - case: expressions/dictionary-file-serves-beside-a-null-result
    fails_with: unsupported_operation in phase planning
    reason: In a case that has a null result, a dictionary file is not read (EXPR-11).
  - case: expressions/rejects-repeated-key-in-a-dictionary-file
    fails_with: engine_rejected in phase engine
    reason: A YAML fault in a dictionary file loses its diagnostic (EXPR-11, SCHEMA-3).
  - case: functions/argument-reads-an-intermediate
    fails_with: unknown_field in phase validation
    reason: In a column or a template, an argument cannot read a named intermediate (LOOKUP-11).
  - case: functions/argument-reads-the-right-side-of-a-pair
    fails_with: unknown_field in phase validation
    reason: In a pair relation, an argument cannot read the right side (LOOKUP-27).
  - case: functions/column-calls-one-drivers-rows-in-order
    fails_with: value (4b80e3fd2501)
    reason: A column takes a driver's grouped rows apart from its other rows (COLUMN-5).
  - case: functions/match-value-may-be-a-call
    fails_with: unsupported_operation in phase planning
    reason: A call is not supported as a match value (LOOKUP-6).
  - case: functions/rejects-bare-driver-field-as-an-argument
    fails_with: unknown_field in phase validation
    reason: An argument that lacks its qualifier is reported as unknown (FORMULA-9).
  - case: functions/rejects-body-that-raises-on-a-donor
    fails_with: engine_rejected in phase engine
    reason: A failed call in an intermediate's derivation loses its diagnostic (FUNC-8).
  - case: inputs/rejects-producer-that-is-not-a-whole-spec
    fails_with: missing_required_field in phase validation
    reason: The producer's own finding is passed on in place of the link's (INPUT-10).
  - case: lookup/donor-read-filters-on-a-field-that-the-donor-derives
    fails_with: unknown_field in phase validation
    reason: In a donor's read, a lookup's filter cannot name the donor's derivations (LOOKUP-16).
  - case: lookup/rejects-pair-side-read-as-a-lookup
    fails_with: a dataset
    reason: A column reads a pair relation's side as a lookup that matches every record (LOOKUP-3).
  - case: names/odm-column-reads-a-joined-column-on-template-rows
    fails_with: unknown_field in phase validation
    reason: A column with an odm read, and all that it reads, is derived as a row default (SPEC-6).
  - case: project/rejects-read-whose-link-a-layer-clears
    fails_with: resource_path_missing in phase validation
    reason: A project takes a cleared schema link for a link, and then finds no file (LAYER-9).
  - case: rows/grouped-template-overrides-a-default-that-reads-a-lookup
    fails_with: ungrouped_driver_field in phase validation
    reason: A default that reads a lookup is held to a template that overrides it (SPEC-6).
  - case: rows/grouped-window-counts-groups-that-the-filter-drops
    fails_with: value (e1833165b39d)
    reason: A grouped filter that reads no window runs before the windows (ROW-4).
  - case: schema/empty-block-at-the-end-of-a-file-is-empty-text
    fails_with: whitespace (f3f819a4b2d4)
    reason: An empty block scalar at the end of a file is read as a line break (SCHEMA-3).
  - case: submission/cleared-report-is-not-read
    fails_with: resource_path_missing in phase validation
    reason: A submission looks for a run report that a layer has cleared (LAYER-9).
  - case: text/empty-iteration-ends-an-unbounded-repetition
    fails_with: value (cd407bf60fde)
    reason: An unbounded repetition drops its last, empty iteration (TEXT-10).
  - case: checks/report-counts-a-record-once-at-a-path
    fails_with: value (9e2d2a18dd0e)
    reason: A formula's or template's handler counts each read, not each record (COLUMN-14).
  - case: checks/report-counts-absent-of-filtered-own-records
    fails_with: value (3e552cd7fbfc)
    reason: A filtered read of the row's own records ignores its absent (NAME-6).
  - case: checks/report-lists-a-templates-window-handlers-last
    fails_with: value (73efcea89c69)
    reason: A template's handlers are listed without regard to its window pass (COLUMN-14).
  - case: inheritance/column-that-only-self-reads-is-kept
    fails_with: unknown_field in phase validation
    reason: Pruning drops an internal column that only a SELF intermediate reads (LAYER-11).
  - case: inheritance/self-filter-names-the-column-that-reads-it
    fails_with: dependency_cycle in phase validation
    reason: A layered spec takes a bare donor field of SELF for the current row's column (LOOKUP-7).
  - case: lookup/column-reads-a-driving-pair-beside-an-aggregate
    fails_with: no_applicable_keys in phase validation
    reason: Beside an aggregate, a column joins the pair relation that drives its row (NAME-4).
  - case: lookup/filter-correlates-with-a-driving-intermediate
    fails_with: unknown_field in phase validation
    reason: A lookup cannot read the record of an intermediate that drives the row (LOOKUP-8).
  - case: lookup/flag-reads-an-intermediate-on-template-rows
    fails_with: unknown_field in phase validation
    reason: With `rows`, a flag's condition cannot read a named intermediate (LOOKUP-24, EXPR-8).
  - case: lookup/filtered-driver-record-answers-absent
    fails_with: value (d7873adedc9e)
    reason: A filtered read of the row's own records ignores its absent (NAME-6).
  - case: lookup/filtered-own-records-answer-absent
    fails_with: value (8f2d20444cbb)
    reason: A filtered read of the row's own records ignores its absent (NAME-6).
  - case: lookup/flag-in-a-donor-derivation-reads-an-intermediate
    fails_with: unknown_field in phase validation
    reason: Among an intermediate's derivations, a flag cannot read another one (LOOKUP-16).
  - case: rows/column-reads-a-field-that-the-driver-derives
    fails_with: unsupported_operation in phase planning
    reason: A column cannot read a derived field of the intermediate that drives its row (NAME-4).
  - case: columns/unconvertible-answers-a-handler-inside-a-case
    fails_with: conversion_failed in phase convert
    reason: Inside a case, a mapping's or cut's handler literal escapes unconvertible (COLUMN-13).
  - case: schema/plain-text-in-a-flow-mapping-may-end-in-a-dash
    fails_with: invalid_yaml in phase validation
    reason: In a flow collection, unquoted text cannot end in a space and a dash (SCHEMA-3).
  - case: expressions/case-nests-five-deep
    fails_with: engine_rejected in phase engine
    reason: Five nested cases exceed the engine's limit on depth, which no card of 0.6.2 states.
  - case: lookup/order-over-ints-and-floats-is-by-value
    fails_with: engine_rejected in phase engine
    reason: An order over a field of ints and floats is an internal error (VALUE-22).
  - case: lookup/rejects-order-over-numbers-and-text
    fails_with: engine_rejected in phase engine
    reason: An order over a field of numbers and text is an internal error (VALUE-19).
  - case: lookup/rejects-unique-int-beside-an-equal-float
    fails_with: a dataset
    reason: An intermediate's unique check tells an int from an equal float (VALUE-19).
  - case: lookup/source-range-reads-a-driving-pair
    fails_with: unsupported_operation in phase planning
    reason: A source's range value cannot read the pair relation that drives the row (LOOKUP-2).
  - case: lookup/source-range-reads-a-field-that-the-driver-derives
    fails_with: unsupported_operation in phase planning
    reason: A source's range value cannot read what the driving intermediate derives (LOOKUP-2).
  - case: rows/column-reads-a-driving-intermediate-beside-an-aggregate
    fails_with: unsupported_operation in phase planning
    reason: Beside an aggregate, a column cannot read the intermediate that drives its row (NAME-4).
  - case: lookup/impute-bound-in-a-donor-derivation-reads-an-intermediate
    fails_with: value (6c7d4adf1cda)
    reason: Among donors, a bound that another intermediate gives is taken for missing (LOOKUP-16).
  - case: parquet/rejects-extension-type
    fails_with: a dataset
    reason: A field of an Arrow extension type is read as the type that stores it (PARQUET-6).
  - case: sas-files/ibm-number-with-a-leading-zero-digit-narrows-exactly
    fails_with: value (a7c1ea9b3e2a)
    reason: An IBM number that is not normalised is read as another number (SAS-4).
  - case: sas-files/rejects-linked-file-that-lacks-a-column
    fails_with: unknown_field in phase validation
    reason: A producer's column that the file lacks is reported as a types entry (INPUT-11).
  - case: windows/named-window-partitions-a-baseline-beside-a-null-result
    fails_with: value (28064f0c111b)
    reason: In a case that has a null result, a named window is taken for no window (WINDOW-2).
  - case: windows/named-window-orders-a-row-number-beside-a-null-result
    fails_with: window_order_by_required in phase validation
    reason: In a case that has a null result, a named window is taken for no window (WINDOW-2).
  - case: inheritance/default-of-a-join-key-reads-its-own-driver
    fails_with: dependency_cycle in phase validation
    reason: A layered spec reads a default from the driver of a template that overrides it (SPEC-6).
  - case: rows/rejects-driver-formula-in-a-default-that-no-template-reads
    fails_with: a dataset
    reason: Beside a grouped template that overrides it, a column's formula may read the driver.
  - case: windows/order-over-ints-and-floats-is-exact
    fails_with: engine_rejected in phase engine
    reason: An order over a field of ints and floats is an internal error (VALUE-22).
