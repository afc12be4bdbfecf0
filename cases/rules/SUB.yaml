format: 1
profile: submission
source: {path: rules/profiles/submission.md, commit: ecd768366419f77ba7854b7e4ce74ae00adf98f6}
cards:
  SUB-1:
    title: Submission metadata is optional, and only for columns that are written
    statement: >-
      A spec needs no `submission` block, at its root or on a column, unless a Define-XML document
      describes it. A column that has one must be in `output.columns`, or it fails with
      `submission_not_output_column`.
  SUB-2:
    title: Free-form metadata may not use the name of a submission field
    statement: >-
      Never take submission metadata from the free-form `metadata` map. A key in that map that is
      also the name of a `submission` field at the same level, dataset or column, fails with
      `reserved_metadata_key`.
  SUB-3:
    title: A spec names its model, which its section and its guide must share
    statement: >-
      A spec that has submission metadata, or that a section's document describes, must set `model`
      to `SDTM`, `SEND` or `ADaM` (`missing_required_field`). When the document is built, the
      section and the dataset's implementation guide must be of that same model
      (`standard_model_mismatch`).
  SUB-4:
    title: What a dataset says about itself, and that reference data does not repeat
    statement: >-
      A dataset's `submission` block must give `label`, `class`, `structure` and `repeating`, while
      `reference_data` and `has_no_data` are false by default. Reference data that is also repeating
      fails with `reference_data_repeating_conflict`. From 0.7.0, `non_standard: true` marks a
      dataset that no guide defines, and cannot stand beside `standard`.
  SUB-5:
    title: The domain of a dataset, which ADaM does not have
    statement: >-
      `submission.domain` defaults to the spec's `domain`, and a split or supplemental dataset sets
      it to its parent domain. An ADaM spec that sets it fails with `value_not_permitted`.
  SUB-6:
    title: The submission data types of each column type
    statement: >-
      `data_type` defaults to `text` for a `str` column, which may instead declare `URI` or any
      date, time, duration or interval type. Each other column type has one choice: `integer` for
      `int`, `float` for `float`, and for `date` and `datetime` their own name, or `integer` under
      ADaM. Anything else fails with `submission_data_type_not_admitted`, and the data type never
      changes a value.
  SUB-7:
    title: Which data types take a length and significant digits
    statement: >-
      The data types `text`, `integer` and `float` need a `length`, and `float` also needs
      `significant_digits` (`submission_length_missing`); elsewhere, and on any `date` or `datetime`
      column, they are refused (`submission_length_not_applicable`). A length below 1 or a negative
      number of digits fails with `submission_length_invalid`. A text column may take its length
      from a `max_length` check, and from 0.7.0 it needs a length only in a document without a
      transport.
  SUB-8:
    title: The length of a text column bounds its values
    statement: >-
      Enforce the `length` of a `str` column like a `max_length` check, counting Unicode scalar
      values. A `max_length` check supplies the length if none is declared, and if both are given
      they must be equal (`declared_length_conflict`). The length of any other type of column is not
      enforced, though 0.9.0 warns of wide numbers (SUB-29).
  SUB-9:
    title: A display format and a role change no value, and ADaM has no roles
    statement: >-
      `display_format` is only passed on as metadata, and affects neither values nor
      `output.decimals`. `role` must be one of the nine SDTM roles, spelled exactly, and an ADaM
      spec may not declare one (`value_not_permitted`).
  SUB-10:
    title: The core designations of each model, and when a column is mandatory
    statement: >-
      Each column declares `core`: `Req`, `Exp` or `Perm` in SDTM and SEND, and `Req`, `Cond` or
      `Perm` in ADaM. A key is always mandatory, and another column follows its `mandatory`, which
      ADaM must declare and which in an SDTM or SEND class defaults to true for `Req` only. A wrong
      or absent `core`, an absent `mandatory` in ADaM, or `mandatory: false` on an SDTM or SEND
      `Req` column fails with `core_mandatory_conflict`; `mandatory: false` on any other key, or a
      class of another model, fails with `value_not_permitted`.
  SUB-11:
    title: A mandatory column has no missing value
    statement: >-
      Every run fails with `not_missing_failed` if a mandatory column that is not a key has a
      missing value, and a value-level entry decides this for its own rows. A `not_missing` check on
      a column that is mandatory on all rows is refused with `redundant_declaration`. From 0.9.0,
      keys and mandatory values are checked again when a transport is written.
  SUB-12:
    title: Value-level entries, their where clauses, and when two overlap
    statement: >-
      A `value_level` entry has a unique `id`, and overrides its column's metadata field by field on
      the rows where each column in its `where` holds a listed value or, with `NE` or `NOTIN`, is
      missing or holds another value (0.9.0 adds more comparators). A `where` must name other `str`
      output columns, and list distinct values that their codelists allow
      (`value_level_where_invalid`). Two entries fail with `value_level_overlap` if one tests all
      the columns of the other, and each shared column has a value, or missing, that both select.
  SUB-13:
    title: How the rows and derivations of a column are held against its entries
    statement: >-
      A row that two entries of one column select fails the run with `value_level_multiple_matches`,
      and an entry that selects no row adds a `value_level_unmatched` warning to the report. Test an
      entry's own origins by SUB-19 against each derivation that could produce its rows, and refuse
      a contradiction with `refuted_value_origin`.
  SUB-14:
    title: A column has at least one origin, and none that conflict
    statement: >-
      A column with submission metadata lists one or more `origins`, with types and sources from
      fixed lists (`origin_missing` if it has none). The same type and source twice, or any second
      origin beside `Predecessor` or `Not Available`, fails with `conflicting_origins`.
  SUB-15:
    title: The types and sources of origin that each model admits
    statement: >-
      In SDTM, `Collected` comes from Subject, Investigator or Vendor, `Derived` and `Assigned` from
      Vendor or Sponsor, `Protocol` from Sponsor, `Other` from anyone, and `Predecessor` has no
      source. SEND has the same pairs with the source optional, and adds `Not Available`; ADaM has
      only `Derived`, `Assigned`, `Other` and `Predecessor`, and declares no source, which is taken
      to be Sponsor for the first three. Anything else fails with `origin_source_not_admitted`.
  SUB-16:
    title: Which origins need a description
    statement: >-
      An origin of type `Predecessor`, `Other` or `Not Available` must have a `description`. For
      `Predecessor` it has the form `DATASET.COLUMN`, which may be followed by the word `where` and
      a free-text condition. An absent description, or one in the wrong form, fails with
      `origin_description_missing`.
  SUB-17:
    title: A value from a person cites the annotated form
    statement: >-
      A `Collected` origin from an Investigator or Subject may cite only the annotated case report
      form. Under `context: Submission` it must cite at least one page, and under `Other` a citation
      without a page is supplied if none is written. A breach fails with `origin_document_missing`.
  SUB-18:
    title: A Derived origin needs a method
    statement: >-
      A column or value-level entry that has `Derived` among its origins must have a `method`, or it
      fails with `method_missing`.
  SUB-19:
    title: The origins that each kind of derivation rules out
    statement: >-
      Never infer an origin, but refuse with `origin_contradicts_derivation` one that the derivation
      disproves. A plain read of a stored value allows any origin, a literal excludes `Derived` and
      `Predecessor`, a recode of input values (by the operations that the rule lists) excludes
      `Protocol` and `Predecessor`, and any other computation excludes those two and `Collected`.
      The origin must suit every row template, though 0.9.0 allows `Derived` where templates derive
      the column in different ways.
  SUB-20:
    title: A Predecessor column is an unchanged copy, with the same label under the same name
    statement: >-
      A `Predecessor` column must directly read the input and column that its description names,
      with a `filter` if the description has a condition (`origin_contradicts_derivation`); from
      0.7.0 it may also read them through a lookup that derives nothing. If it keeps the name of a
      labelled column in a spec that the project lists, the document demands the same label
      (`predecessor_label_mismatch`).
  SUB-21:
    title: The parts of a method
    statement: >-
      A `method` is either its description as text, or a mapping with a required `description` and
      an optional name, type, code and documents. The type is `Computation` unless it is declared as
      `Imputation`. Pass the code in `expression` on unchanged: never run it, check it or generate
      it from the derivation.
  SUB-22:
    title: Comments, and references to documents and their pages
    statement: >-
      A `comment` belongs to one dataset or column, and is either text or a mapping that adds
      documents. A document reference is the id of a declared document, or a mapping that adds
      `pages`, given as page numbers or named destinations separated by spaces.
  SUB-23:
    title: What a spec is checked for alone, and what waits for its document
    statement: >-
      Check every submission rule that needs only the spec, including those that depend on its
      `model`, whenever the spec is validated. Rules that need the project file, such as the
      section's guide, references to the annotated form and the labels of predecessors, are checked
      when the Define-XML document is built.
  SUB-24:
    title: With a transport, text is as long as the longest value under that name
    statement: >-
      With a transport, a text column's published length is its longest value in UTF-8 bytes, at
      least 1, over all datasets of the section that have a column of that name. A dataset whose
      name starts with `SUPP` is measured alone, and a value-level entry over its own rows. Use this
      length in the document and the transport files, while the declared `length` still limits the
      values.
  SUB-25:
    title: An ADaM date is submitted as an integer with a fixed format
    statement: >-
      Describe an ADaM `date` or `datetime` column as an `integer` of length 8, counted in days or
      seconds from 1960-01-01, with the format `DATE9.` or `DATETIME20.`. Another `data_type` fails
      with `submission_data_type_not_admitted`, and another `display_format` with
      `value_not_permitted`. From 0.9.0 a `time` column is seconds since midnight, with `TIME8.`.
  SUB-26:
    title: The ISO 8601 form of each date and time data type
    statement: >-
      If a `str` column's `data_type` is a date, time, duration or interval type, each value that is
      not missing must have that type's ISO 8601 form, or the run fails with `data_type_failed`.
      `date`, `time` and `datetime` must be complete, the last two down to the second; partial types
      may stop early, and incomplete types may also write `-` for an unknown part. A value-level
      entry's data type applies to its own rows.
  SUB-27:
    title: SDTM and SEND write no column of type datetime
    statement: >-
      A dataset whose `submission.class` is an SDTM or SEND class fails with `value_not_permitted`
      if `output.columns` holds a `datetime` column, or from 0.9.0 a `time` column. Such values go
      in `str` columns. A `date` column is allowed, and so is a `datetime` column that is not
      written.
  SUB-28:
    title: With a transport, a column or entry that holds no value is marked as having no data
    statement: >-
      With a transport, put `def:HasNoData="Yes"` on the `ItemRef` of each column that is missing on
      every row of its dataset, and of each value-level entry that has no value on the rows it
      selects. An empty string counts as a value, and nothing is marked in Define-XML 2.0 or inside
      a dataset that declares `has_no_data`. Validated metadata that declares `has_no_data` on a
      column or entry fails with `value_not_permitted`.
    since: 0.7.0
    source: {path: rules/profiles/submission.md, commit: 8c54613fde28db5fbb45b6555700d02006e4686d}
  SUB-29:
    title: The report warns of a number that is wider than its metadata says
    statement: >-
      If the values of an `int` or `float` column need more room than its `length`,
      `significant_digits` or `w.d` display format states, add a violated warning named
      `numeric_width` (`numeric_width_failed`) to the run report. The run still succeeds and writes
      its output.
    since: 0.9.0
    # The rule itself was not found, so only the release notes are known.
    source: {path: docs/releases/0.9.0.md, commit: 1c9cff7fd34442f318b426c7f6062c5c6374c96e}
conditions_left:
  value_level_unmatched: It is a warning, and never a rejection. A case expects it in the run report.
  numeric_width_failed: It is a warning, and never a rejection.
