format: 1
profile: submission
source: {path: rules/profiles/dataset-json.md, commit: aaa7d32eb0c57337d09156e6f3db16309bea916a}
cards:
  JSON-1:
    title: A transport gives one file for each dataset, beside the document
    statement: >-
      A section's `transport` is `dataset_json`, `dataset_ndjson` or `xpt`, and gives one file for
      each dataset in the folder of the Define-XML document. The file has the dataset's name in
      lower case and the extension `.json`, `.ndjson` or `.xpt`. Without a transport, only the
      document is written.
  JSON-2:
    title: A transport file replaces no input and no other output
    statement: >-
      A transport file must not have the path of another transport file or of a declared input
      (`transport_path_collision`); dataset names that differ only in case count as one file. A
      spec's output must not have the path of a transport file or of the document
      (`artifact_path_collision`).
  JSON-3:
    title: A dataset without rows must say so, and then has no file
    statement: >-
      For a dataset that declares `has_no_data`, do not read its output or write a transport file,
      but still describe it in the document. With a transport, a dataset that has no rows and does
      not declare this fails with `transport_dataset_empty`.
  JSON-4:
    title: The file is Dataset-JSON 1.1, as one object or as lines
    statement: >-
      Write Dataset-JSON with the version `1.1.0`, as one object for `dataset_json` and as lines for
      `dataset_ndjson`, with the same content in both. If a file would not be valid against the
      standard's schema, fail with `value_not_permitted` and write nothing.
  JSON-5:
    title: The rows are those of the saved dataset, with nothing rounded
    statement: >-
      Take the rows from the file already saved at the spec's `output.path`, without running the
      spec, and do not reorder, filter or round them. A file that is absent or does not match its
      spec fails with `producer_contract_mismatch`. With a transport, a listed spec may not set
      `output.decimals` (`decimals_not_applicable`).
  JSON-6:
    title: The file and the document take their metadata from the same declarations
    statement: >-
      Fill the metadata of a Dataset-JSON file from the very declarations that give the Define-XML
      document, so that the two cannot disagree. Nothing is declared for the JSON file alone, and a
      spec without submission metadata gets no file.
  JSON-7:
    title: The members of the file
    statement: >-
      Write `datasetJSONCreationDateTime`, `datasetJSONVersion`, `fileOID`, `originator`,
      `sourceSystem`, `studyOID`, `metaDataVersionOID`, `metaDataRef`, `itemGroupOID`, `records`,
      `name`, `label`, `columns` and `rows`, in that order, leaving out a member that has no value.
      `fileOID` is the document's file OID, a period and the dataset's name. In the line form, the
      first line has everything but `rows`, and each row follows on a line of its own.
  JSON-8:
    title: The file refers to define.xml
    statement: >-
      Set `metaDataRef` to `define.xml`, with no folder, because the document lies beside the file.
  JSON-9:
    title: The members of each column
    statement: >-
      Describe each output column with `itemOID`, `name`, `label` and `dataType`, followed by
      `targetDataType`, `length`, `displayFormat` and `keySequence` where they apply. The OID,
      label, length, format and key position are those that the Define-XML document gives the
      column.
  JSON-10:
    title: The dataType of each submission data type, and the target type of ADaM dates
    statement: >-
      `integer`, `float`, `date`, `datetime`, `time` and `URI` keep their names as `dataType`, while
      `text` and the partial, incomplete, duration and interval types become `string`. An ADaM
      `date` or `datetime` column (from 0.9.0, `time` too) keeps that `dataType` and its ISO text,
      and is the only kind of column to get `targetDataType`, which is `integer`.
  JSON-11:
    title: How each type of value is written, and that missing is null
    statement: >-
      Write each row as an array in column order, with ints and floats as JSON numbers, and text,
      dates and datetimes as JSON strings, the last two in canonical form. Missing is `null` and the
      empty string is `""`. An empty string survives only from a Parquet output, since a CSV output
      reads back with it missing.
  JSON-12:
    title: The leaf of a dataset names its JSON file
    statement: >-
      With a Dataset-JSON transport, the link and title of each dataset's `def:leaf` are the name of
      its `.json` or `.ndjson` file. Without a transport, the leaf names the spec's `output.path`.
  JSON-13:
    title: The exact bytes of the file
    statement: >-
      Write UTF-8 with no byte-order mark and LF line ends, in the one layout that the rule gives
      for each form; the single object has a line for each member, column and row. Escape only
      double quotes, backslashes and characters below U+0020. Write numbers as in a CSV output, with
      no exponent.
    untestable: The judge compares JSON by structure, so no case holds an engine to this layout.
  JSON-14:
    title: The document is written last, and only if every file can be
    statement: >-
      Build and validate all transport files and the document before writing any of them. Then write
      the transport files in the order listed, and the document last, replacing each file
      atomically. If one cannot be written, stop with `publication_failed` and leave the remaining
      targets untouched.
  JSON-15:
    title: A written file reads back as the same table
    statement: >-
      A Dataset-JSON file that a submission writes, read as an input with `empty_string: present`,
      must give the saved dataset's fields, types and values. The exception is a `str` column
      submitted as `date` or `datetime`, which comes back as that type unless the input declares it
      `str`.
