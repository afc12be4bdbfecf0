format: 1
profile: core
source: {path: rules/verification.md, commit: 45cb9c1fca3fb76ddc8f29c3fa9bd88f3be413d7}
cards:
  CHECK-1:
    title: When column checks and dataset checks run
    statement: >-
      Run a column's checks once that column is derived and converted, though a `not_missing` also
      waits for the columns that its `when` reads. Run the dataset's checks last, after all columns,
      their checks and the check of the keys. `verifications` is always a list, and a check written
      outside one fails with `invalid_field_type`.
  CHECK-2:
    title: An error stops the run, and a warning is only recorded
    statement: >-
      A check's `severity` is `error`, the default, or `warning`. A violated error stops the run at
      that point, with no dataset to save. A violated warning goes into the run report, and the run
      continues with every row unchanged.
  CHECK-3:
    title: A check's optional id is unique in its list
    statement: >-
      A check may have an `id`, which must not be empty (`invalid_declaration`) or repeat within the
      same list of checks (`duplicate_identifier`). Another list may reuse it. A check without one
      is known by its path in the spec, and its `ID` in the report is missing.
  CHECK-4:
    title: What makes the declaration of a check invalid
    statement: >-
      Refuse a `range` or `row_count` that has no bound or a minimum above its maximum, a fraction
      outside 0 to 1, and a check that does not suit its column's type (`invalid_declaration`). A
      check that names a column which does not exist fails with `unknown_field`.
  CHECK-5:
    title: The not_missing check, with its when and max_fraction
    statement: >-
      `not_missing` fails with `not_missing_failed` if the share of checked rows that have no value
      is above `max_fraction`, or above zero when that is not set. With `when`, only rows where it
      is true are checked, and if there are none the check passes. All other column checks let a
      missing value pass, and `not_missing` on a key column is refused with `redundant_declaration`.
  CHECK-6:
    title: The allowed_values check holds present values to a list
    statement: >-
      `allowed_values` fails with `allowed_values_failed` if a value equals none of those listed,
      compared as values of the column's type. Missing values pass.
  CHECK-7:
    title: The range check holds present numbers to inclusive bounds
    statement: >-
      `range` fails with `range_failed` if a number is below `min` or above `max`. A value on a
      bound passes, as does a missing one, and one of the two bounds may be left out.
  CHECK-8:
    title: The max_length check counts the scalar values of a text
    statement: >-
      `max_length` fails with `length_failed` if a text has more than `max` Unicode scalar values;
      do not count bytes or UTF-16 units. It is valid only on a `str` column and with a `max` of 1
      or more (`invalid_declaration`).
  CHECK-9:
    title: The matches check holds present text to a pattern
    statement: >-
      `matches` fails with `matches_failed` if a text does not match the regular expression, whose
      syntax and meaning the TEXT rules give. Missing values pass.
  CHECK-10:
    title: The unique check forbids a repeated combination, missing values included
    statement: >-
      `unique` fails with `unique_failed` if two rows agree in all the listed columns, where missing
      equals missing. Listing exactly the key columns, in any order, is refused with
      `redundant_declaration`.
  CHECK-11:
    title: The all_or_none check wants a row's listed values together or not at all
    statement: >-
      `all_or_none` fails with `all_or_none_failed` if a row has a value in some of the listed
      columns and not in others. It must list two or more different columns (`invalid_declaration`).
  CHECK-12:
    title: The assert check needs a true result wherever its when applies
    statement: >-
      `assert` fails with `assert_failed` if `require` is false or unknown on a row. With `when`,
      only rows where `when` is true can fail, but both predicates are still evaluated on every row.
  CHECK-13:
    title: The row_count check bounds a count of rows and their share
    statement: >-
      `row_count` counts the rows on which its `filter` is true, and fails with `row_count_failed`
      if the count is outside `min` and `max` or its share is outside `min_fraction` and
      `max_fraction`. All bounds are inclusive and at least one is needed. The share is taken of all
      rows of the group or dataset, and is 0 for an empty dataset.
  CHECK-14:
    title: How row_count forms groups and exempts them
    statement: >-
      With `group_by`, apply the bounds of `row_count` to each group that occurs in the output, with
      missing values grouped together; otherwise the whole output is one group. With `when`, skip
      every group in which no row makes it true. A `group_by` that is empty or repeats a column
      fails with `invalid_declaration`.
  CHECK-15:
    title: A claim about a series is derived first and then asserted row by row
    statement: >-
      No check looks along a series of rows. A spec first brings the needed value onto the row, with
      `row_value`, with an aggregate, or from a dataset that another spec has saved, and then tests
      it with `assert`.
  CHECK-16:
    title: A link to another dataset is enforced by the lookup that makes it
    statement: >-
      No check compares the finished dataset with another one. To demand that each row has a parent
      record, a spec sets `require_match: true` on the lookup, or reads the lookup into a key column
      or a `not_missing` column.
  CHECK-22:
    title: Every run has a report, and warnings need a file for it
    statement: >-
      Every run that starts produces one report, even if it fails, and saving writes it to
      `output.report` where that is declared. A spec that is refused before its run starts has no
      report. A spec that declares a warning check but no `output.report` fails with
      `missing_report`.
  CHECK-23:
    title: The rows of the report and their order
    statement: >-
      The report has one `run` row, then a row for each input, row template (or the base), handler
      and output column, and last a row for each check that ran, each with its own `SPEC_PATH`. The
      warning checks of intermediates come first, then the column checks in the order that the
      columns are declared, then the dataset checks. Unused handlers are listed too, column rows
      appear only after success, and the error checks of intermediates have no row.
  CHECK-24:
    title: The columns of the report and what each kind of row puts in them
    statement: >-
      The columns are `ARTIFACT`, `KIND`, `SPEC_PATH`, `NAME`, `ID`, `TARGET`, `RULE`, `SEVERITY`,
      `OUTCOME`, `CONDITION`, `COUNT`, `TOTAL`, `KEYS` and `DETAILS`, all text except the ints
      `COUNT` and `TOTAL`. The rule fixes what each kind of row puts in them; a check's row counts
      the offending and the evaluated rows or groups, and lists every offender in `KEYS`. The report
      holds no time or version, so a repeated run gives the same bytes.
  CHECK-25:
    title: The JSON form of KEYS and DETAILS
    statement: >-
      Write `KEYS` and `DETAILS` as JSON with no optional white space, with member names sorted and
      numbers in yamaa's own text form. Keep it ASCII, using JSON's short escapes where they exist
      and otherwise `\u` with lower-case digits, as a surrogate pair above U+FFFF. `KEYS` is an
      array with one object for each offending row or group, and is `[{}]` when the whole dataset
      offends.
  CHECK-26:
    title: An engine checks its own report before giving it out
    statement: >-
      Before returning or writing a report, verify its columns, its rows and their order, and that
      its values are consistent. A report that fails this is a fault of the engine: refuse the build
      and give out no part of the report.
    untestable: >-
      It guards against a defect in the engine, which no spec or input can provoke. The shape
      that it protects is tested under CHECK-23 and CHECK-24.
  CHECK-27:
    title: The report warns when text order decides between a date and a longer form of it
    statement: >-
      When `<`, `<=`, `>`, `>=`, `BETWEEN` or a lookup's `order_by` compares two date texts of which
      one is the start of the other, such as a date and that date with a time, still compare them as
      text. A successful run then adds one `text_date_order` warning to its report for each such
      place in the spec, after the declared checks and sorted by path. Window and output orders,
      `MIN`, `MAX`, `greatest` and `least` give no such warning.
    since: 0.9.0
    source: {path: rules/verification.md, commit: b921d44b05411c60dff9f0fc270f0d2f72311da5}
conditions_left:
  text_date_order: It is a warning, and never a rejection.
