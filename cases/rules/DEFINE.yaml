format: 1
profile: submission
source: {path: rules/profiles/define-xml.md, commit: 81205795ecff5019968d5c39178039c250b7d32f}
cards:
  DEFINE-1:
    title: One section of a project gives one document
    statement: >-
      Build exactly one Define-XML document for a chosen `sdtm`, `adam` or `send` section, from that
      section and the project's `study` and codelists. It describes the specs that the section
      lists, and never specs found by searching a folder.
  DEFINE-2:
    title: What the document may be named
    statement: >-
      The section's `define` path must end in `.xml`, and with a `transport` its file name must be
      exactly `define.xml`, in any folder. Another name fails with `value_not_permitted`.
  DEFINE-3:
    title: The creation time, and the default identifiers of the file and its metadata
    statement: >-
      The same inputs and `created` time must give the same bytes. `created` defaults to the current
      UTC time, and must be a datetime in whole seconds with no zone (`value_not_permitted`), though
      0.9.0 allows a final `Z`. By default the file OID is `<study id>.<section>.Define-XML_2.1`,
      and the metadata version has the id `<study id>.<section>` and the name
      `<study name> <section> metadata`.
  DEFINE-4:
    title: What the context Submission demands beyond Other
    statement: >-
      Under `context: Submission`, names must be SAS names (`sas_name_too_long`), labels at most 40
      printable ASCII characters (`transport_label_invalid`), and text values in a transport at most
      200 such characters (`transport_text_invalid`). A value collected from a person must cite a
      page of the annotated form, and a CDISC/NCI codelist with items needs an `alias` on the list
      and on each item that is not `extended` (`missing_required_field`). `Other` drops only these
      extra demands, and from 0.7.0 `Submission` also requires a transport.
  DEFINE-5:
    title: Each listed spec is one dataset, in listed order
    statement: >-
      Each entry of `specs` becomes one dataset, named by its spec's `domain`, in the order listed.
      Two entries that name the same spec or the same output file fail with
      `duplicate_dataset_entry`.
  DEFINE-6:
    title: The guides of a section are distinct, and of its model
    statement: >-
      Every guide in a section's `standards` must belong to the section's model
      (`standard_model_mismatch`) and have a name of its own (`duplicate_identifier`). A dataset
      follows the guide that its `submission.standard` names, or else the first. The document lists
      all the guides in order, used or not, ahead of the terminology standards.
  DEFINE-7:
    title: A described dataset has metadata, and so has each column, with a label
    statement: >-
      A spec that a document describes must have a root `submission` block, and each of its output
      columns must have a `label` and a `submission` block. Any gap fails with
      `submission_metadata_missing`.
  DEFINE-8:
    title: Names of guides, codelists and documents must resolve
    statement: >-
      When a document is built, each guide, codelist and document that a spec names must be declared
      in the project. Otherwise it fails with `unknown_standard`, `unknown_codelist` or
      `unknown_document`. A spec that is run alone does not resolve its `submission.standard`.
  DEFINE-9:
    title: How each OID is built
    statement: >-
      Build each OID from a fixed prefix and declared names joined by periods, never from a counter
      or hash: `IG.DM` for a dataset, `IT.DM.AGE` for its column, and the entry's id after that for
      a value-level entry. The other prefixes are `STDY`, `MDV`, `STD` (`STD.CT_` and the publishing
      set for terminology), `VL`, `WC`, `CL`, `MT`, `COM` and `LF`. Datasets never share an
      `ItemDef`.
  DEFINE-10:
    title: Identifiers that would give one OID twice are refused
    statement: >-
      Refuse with `duplicate_define_identifier` a repeated dataset, codelist or document id, and a
      document id that equals a dataset's, and never rename one to avoid the clash. Two terminology
      standards in use that share a publishing set but differ in name or version fail in the same
      way.
  DEFINE-11:
    title: The elements of the document, and their order
    statement: >-
      Inside `MetaDataVersion`, write standards, the annotated form, supplemental documents, value
      lists, where clauses, datasets, items, codelists, methods, comments and document leaves, in
      that order. Within each kind follow the order of declaration, with columns as in
      `output.columns`, and leave out an element that would be empty. Declare only the ODM 1.3,
      `def` and `xlink` namespaces, and from 0.9.0 `arm` for analysis results.
  DEFINE-12:
    title: The attributes of the file, the study and the metadata version
    statement: >-
      `ODM` states version `1.3.2`, the file type `Snapshot`, the file OID, the creation time, any
      originator, the context, and the source system `yamaa` (which a section can rename from
      0.9.0). The system's version is `source_system_version`, which may not be empty
      (`minimum_length`), or else the installed one, which fails with `source_system_incomplete` if
      it is empty. `Study` takes its name, description and protocol name from `study`, and
      `MetaDataVersion` states Define-XML 2.1.11 unless DEFINE-29 selects another.
  DEFINE-13:
    title: How standards and supporting documents are written
    statement: >-
      Write a `def:Standard` for each standard, with a `PublishingSet` for terminology and never for
      a guide. Write a `def:leaf` for each document with its `link` and `title` as given, and also
      list it under `def:AnnotatedCRF` or `def:SupplementalDoc` if it is of that kind. The linked
      file need not exist.
  DEFINE-14:
    title: There is one annotated form at most, and one wherever a person gave a value
    statement: >-
      A second document of kind `annotated_crf` fails with `value_not_permitted`. If any origin is
      `Collected` from an Investigator or Subject, that document must be declared and the origin may
      cite no other (`origin_document_missing`).
  DEFINE-15:
    title: How a dataset is written
    statement: >-
      Write one `ItemGroupDef` for each dataset, with its name, label, structure, class, guide and
      flags from the spec, an `ItemRef` for each output column, and its leaf. `Purpose` is
      `Tabulation` for SDTM and SEND, and `Analysis` for ADaM, which also has no `Domain`.
      `def:HasNoData` appears only when it is `Yes`.
  DEFINE-16:
    title: Which file the leaf of a dataset names
    statement: >-
      A dataset's leaf links to its transport file, or without a transport to its `output.path`,
      relative to the document's folder and with the file name as title. A link that would leave
      that folder fails with `artifact_outside_document`. With a transport, a dataset that declares
      `has_no_data` has no leaf and no `def:ArchiveLocationID`.
  DEFINE-17:
    title: A dataset without data needs a comment
    statement: >-
      A dataset that declares `has_no_data` must explain this in `submission.comment`, or it fails
      with `submission_metadata_missing`.
  DEFINE-18:
    title: The order, key position and mandatory flag of each column
    statement: >-
      Give each output column an `ItemRef` whose `OrderNumber` is its place in `output.columns`,
      counted from 1, and whose `Mandatory` follows SUB-10. Only key columns get a `KeySequence`,
      which is their place in `keys`. Add `Role` and `MethodOID` where a role or method is declared.
  DEFINE-19:
    title: How a column and its origins are written
    statement: >-
      Write one `ItemDef` for each column, with its name, data type and label, and its length,
      significant digits, SAS name, display format, comment and codelist where they apply. Add a
      `def:Origin` for each origin in the order declared, with its type, any source and description,
      and its references to documents and pages.
  DEFINE-20:
    title: How each kind of codelist is written
    statement: >-
      Write a codelist's items in the order declared, as `CodeListItem` if they have decodes and as
      `EnumeratedItem` if not, or write one `ExternalCodeList` for a dictionary. A list cites its
      standard if it has one, and a list of items without one is marked `def:IsNonStandard`. An
      `alias` becomes an `Alias` with the context `nci:ExtCodeID`, an extended item gets
      `def:ExtendedValue`, and items have no `OrderNumber` (0.9.0 lets a list declare them).
  DEFINE-21:
    title: How methods and comments are written, and the language of all text
    statement: >-
      Write a `MethodDef` for each method, named `<dataset>.<column>` by default, with its
      description, any code as a `FormalExpression`, and its documents. Write a `def:CommentDef` for
      each comment, with its text and documents. Each description and decode has one
      `TranslatedText`, whose `xml:lang` is the document's `language` (0.9.0 lets a section omit
      it).
  DEFINE-22:
    title: Which names are SAS names, and when another is refused
    statement: >-
      A SAS name has at most eight characters: a capital letter followed by capitals and digits, and
      for a column also underscores. Omit `SASDatasetName` or `SASFieldName` for any other name, but
      under `context: Submission` or `transport: xpt` refuse it with `sas_name_too_long`.
  DEFINE-23:
    title: The exact bytes of the document
    statement: >-
      Write UTF-8 with no byte-order mark and LF line ends, each element starting a line, indented
      two spaces for each level, with attributes in the order that the rules list. Escape `&`, `<`
      and `>` everywhere and `"` in attributes, and close an empty element with `/>`. Write no
      comments, CDATA or blank lines, and a stylesheet line only if one is declared.
    untestable: The judge compares XML by structure, so no case holds an engine to this layout.
  DEFINE-24:
    title: The white space that text in the document may not hold
    statement: >-
      Refuse with `untransportable_text` a tab or CR in any text that goes into the document, and an
      LF in the value of an attribute. An LF in the text of an element is allowed.
  DEFINE-25:
    title: A document that the Define-XML schema refuses is not written
    statement: >-
      If the Define-XML schema would refuse the document, fail with `value_not_permitted` and write
      nothing. Otherwise replace the target atomically, as OUTPUT-8 describes. If that fails
      (`publication_failed`), the old file stays and no temporary file remains.
  DEFINE-26:
    title: The parts of Define-XML that cannot be declared
    statement: >-
      There are no fields for analysis results, split datasets, non-standard datasets or columns, or
      comments on a standard, codelist or metadata version, so an attempt to declare one fails with
      `unknown_field`. Never generate an `Alias` for a long name, or a `FormalExpression` from a
      derivation. Non-standard datasets arrive in 0.7.0 and analysis results in 0.9.0.
  DEFINE-27:
    title: How value-level entries are written
    statement: >-
      For a column with value-level entries, write one `def:ValueListDef`, to which the column's
      `ItemDef` refers. Each entry, in order, gets an `ItemRef` in that list, an `ItemDef` with its
      metadata merged over the column's, and a `def:WhereClauseDef`. That clause has one soft
      `RangeCheck` for each where column, with `EQ` for one value, `IN` for several, or the
      comparator that was written.
  DEFINE-28:
    title: A document needs a study, guides and a file name
    statement: >-
      To build a document, the project needs `study`, and the section needs `define` and at least
      one entry in `standards`. Report all that are absent with `missing_required_field`, before
      reading any spec. A plain run of the project needs none of them.
  DEFINE-29:
    title: A section chooses its version of Define-XML, and 2.0 refuses what it cannot hold
    statement: >-
      `define_version` is `2.0.0` or one of `2.1.0` to `2.1.11`, the last being the default. For
      2.0, use that version's namespace, attributes and names of origins, and refuse with
      `value_not_permitted` what it cannot express, such as a second or non-final guide, a subclass,
      `has_no_data`, a non-standard dataset and some origins. From release 0.9.0, a 2.0 document
      omits a terminology standard instead of refusing it, and writes data collected from a vendor
      as `eDT`.
    since: 0.7.0
    source: {path: rules/profiles/define-xml.md, commit: 8f1706a79f8eec5dcb35bcda894f46c9dfbbb2c6}
  DEFINE-30:
    title: Received metadata can be written as declared, with no checks against the data
    statement: >-
      With `submission.mode: historical` (renamed `reproduced` in 0.9.0), write a dataset's metadata
      as declared, and do not hold its lengths, codelists, origins or mandatory flags against the
      derivations or data. Column types, keys and explicit checks still apply, and references to
      codelists and documents must resolve. The mode needs Define-XML 2.0, `context: Other` and no
      transport (`value_not_permitted`).
    since: 0.7.0
    source: {path: rules/profiles/define-xml.md, commit: 8f1706a79f8eec5dcb35bcda894f46c9dfbbb2c6}
  DEFINE-31:
    title: The elements that a result display and an analysis result become
    statement: >-
      Write an `arm:ResultDisplay` for each display of an `adam` section, all inside one
      `arm:AnalysisResultDisplays`, and an `arm:AnalysisResult` for each of its results. A result
      holds its description, its datasets with their where clauses and variables, and any
      documentation and code, in that order. `reason` and `purpose` take only the values that
      Analysis Results Metadata 1.0 publishes.
    since: 0.9.0
    source: {path: rules/profiles/define-xml.md, commit: 8f1706a79f8eec5dcb35bcda894f46c9dfbbb2c6}
  DEFINE-32:
    title: The datasets, columns and documents that an analysis result names must exist
    statement: >-
      An analysis result may name only datasets of its section (`unknown_dataset`), output columns
      of those datasets (`analysis_dataset_invalid`) and declared documents (`unknown_document`),
      all checked without reading data. It needs at least one variable, and a `join` exactly when it
      has more than one dataset. `ParameterOID` points to `PARAMCD` in the first of its datasets
      that has that column.
    since: 0.9.0
    source: {path: rules/profiles/define-xml.md, commit: 8f1706a79f8eec5dcb35bcda894f46c9dfbbb2c6}
conditions_left:
  source_system_incomplete: An empty version in a project is refused first as minimum_length, and a case cannot empty an engine's own version.
