format: 1
profile: submission
source: {path: rules/profiles/submission.md, commit: ecd768366419f77ba7854b7e4ce74ae00adf98f6}
cards:
  SUB-1:
    title: Submission metadata is optional, and only for columns that are written
  SUB-2:
    title: Free-form metadata may not use the name of a submission field
  SUB-3:
    title: A spec names its model, which its section and its guide must share
  SUB-4:
    title: What a dataset says about itself, and that reference data does not repeat
  SUB-5:
    title: The domain of a dataset, which ADaM does not have
  SUB-6:
    title: The submission data types of each column type
  SUB-7:
    title: Which data types take a length and significant digits
  SUB-8:
    title: The length of a text column bounds its values
  SUB-9:
    title: A display format and a role change no value, and ADaM has no roles
  SUB-10:
    title: The core designations of each model, and when a column is mandatory
  SUB-11:
    title: A mandatory column has no missing value
  SUB-12:
    title: Value-level entries, their where clauses, and when two overlap
  SUB-13:
    title: How the rows and derivations of a column are held against its entries
  SUB-14:
    title: A column has at least one origin, and none that conflict
  SUB-15:
    title: The types and sources of origin that each model admits
  SUB-16:
    title: Which origins need a description
  SUB-17:
    title: A value from a person cites the annotated form
  SUB-18:
    title: A Derived origin needs a method
  SUB-19:
    title: The origins that each kind of derivation rules out
  SUB-20:
    title: A Predecessor column is an unchanged copy, with the same label under the same name
  SUB-21:
    title: The parts of a method
  SUB-22:
    title: Comments, and references to documents and their pages
  SUB-23:
    title: What a spec is checked for alone, and what waits for its document
  SUB-24:
    title: With a transport, text is as long as the longest value under that name
  SUB-25:
    title: An ADaM date is submitted as an integer with a fixed format
  SUB-26:
    title: The ISO 8601 form of each date and time data type
  SUB-27:
    title: SDTM and SEND write no column of type datetime
  SUB-28:
    title: With a transport, a column or entry that holds no value is marked as having no data
    since: 0.7.0
    source: {path: rules/profiles/submission.md, commit: 8c54613fde28db5fbb45b6555700d02006e4686d}
  SUB-29:
    title: The report warns of a number that is wider than its metadata says
    since: 0.9.0
    # The card itself was not found, so only the release notes are known.
    source: {path: docs/releases/0.9.0.md, commit: 1c9cff7fd34442f318b426c7f6062c5c6374c96e}
conditions_left:
  value_level_unmatched: It is a warning, and never a rejection. A case expects it in the run report.
  numeric_width_failed: It is a warning, and never a rejection.
