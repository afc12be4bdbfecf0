format: 1
profile: core
source: {path: rules/verification.md, commit: 45cb9c1fca3fb76ddc8f29c3fa9bd88f3be413d7}
cards:
  CHECK-1:
    title: When column checks and dataset checks run
  CHECK-2:
    title: An error stops the run, and a warning is only recorded
  CHECK-3:
    title: A check's optional id is unique in its list
  CHECK-4:
    title: What makes the declaration of a check invalid
  CHECK-5:
    title: The not_missing check, with its when and max_fraction
  CHECK-6:
    title: The allowed_values check holds present values to a list
  CHECK-7:
    title: The range check holds present numbers to inclusive bounds
  CHECK-8:
    title: The max_length check counts the scalar values of a text
  CHECK-9:
    title: The matches check holds present text to a pattern
  CHECK-10:
    title: The unique check forbids a repeated combination, missing values included
  CHECK-11:
    title: The all_or_none check wants a row's listed values together or not at all
  CHECK-12:
    title: The assert check needs a true result wherever its when applies
  CHECK-13:
    title: The row_count check bounds a count of rows and their share
  CHECK-14:
    title: How row_count forms groups and exempts them
  CHECK-15:
    title: A claim about a series is derived first and then asserted row by row
  CHECK-16:
    title: A link to another dataset is enforced by the lookup that makes it
  CHECK-22:
    title: Every run has a report, and warnings need a file for it
  CHECK-23:
    title: The rows of the report and their order
  CHECK-24:
    title: The columns of the report and what each kind of row puts in them
  CHECK-25:
    title: The JSON form of KEYS and DETAILS
  CHECK-26:
    title: An engine checks its own report before giving it out
    untestable: >-
      It guards against a defect in the engine, which no spec or input can provoke. The shape
      that it protects is tested under CHECK-23 and CHECK-24.
  CHECK-27:
    title: The report warns when text order decides between a date and a longer form of it
    since: 0.9.0
    source: {path: rules/verification.md, commit: b921d44b05411c60dff9f0fc270f0d2f72311da5}
conditions_left:
  text_date_order: It is a warning, and never a rejection.
