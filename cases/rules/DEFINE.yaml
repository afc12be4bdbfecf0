format: 1
profile: submission
source: {path: rules/profiles/define-xml.md, commit: 81205795ecff5019968d5c39178039c250b7d32f}
cards:
  DEFINE-1:
    title: One section of a project gives one document
  DEFINE-2:
    title: What the document may be named
  DEFINE-3:
    title: The creation time, and the default identifiers of the file and its metadata
  DEFINE-4:
    title: What the context Submission demands beyond Other
  DEFINE-5:
    title: Each listed spec is one dataset, in listed order
  DEFINE-6:
    title: The guides of a section are distinct, and of its model
  DEFINE-7:
    title: A described dataset has metadata, and so has each column, with a label
  DEFINE-8:
    title: Names of guides, codelists and documents must resolve
  DEFINE-9:
    title: How each OID is built
  DEFINE-10:
    title: Identifiers that would give one OID twice are refused
  DEFINE-11:
    title: The elements of the document, and their order
  DEFINE-12:
    title: The attributes of the file, the study and the metadata version
  DEFINE-13:
    title: How standards and supporting documents are written
  DEFINE-14:
    title: There is one annotated form at most, and one wherever a person gave a value
  DEFINE-15:
    title: How a dataset is written
  DEFINE-16:
    title: Which file the leaf of a dataset names
  DEFINE-17:
    title: A dataset without data needs a comment
  DEFINE-18:
    title: The order, key position and mandatory flag of each column
  DEFINE-19:
    title: How a column and its origins are written
  DEFINE-20:
    title: How each kind of codelist is written
  DEFINE-21:
    title: How methods and comments are written, and the language of all text
  DEFINE-22:
    title: Which names are SAS names, and when another is refused
  DEFINE-23:
    title: The exact bytes of the document
    untestable: The judge compares XML by structure, so no case holds an engine to this layout.
  DEFINE-24:
    title: The white space that text in the document may not hold
  DEFINE-25:
    title: A document that the Define-XML schema refuses is not written
  DEFINE-26:
    title: The parts of Define-XML that cannot be declared
  DEFINE-27:
    title: How value-level entries are written
  DEFINE-28:
    title: A document needs a study, guides and a file name
  DEFINE-29:
    title: A section chooses its version of Define-XML, and 2.0 refuses what it cannot hold
    since: 0.7.0
    source: {path: rules/profiles/define-xml.md, commit: 8f1706a79f8eec5dcb35bcda894f46c9dfbbb2c6}
  DEFINE-30:
    title: Received metadata can be written as declared, with no checks against the data
    since: 0.7.0
    source: {path: rules/profiles/define-xml.md, commit: 8f1706a79f8eec5dcb35bcda894f46c9dfbbb2c6}
  DEFINE-31:
    title: The elements that a result display and an analysis result become
    since: 0.9.0
    source: {path: rules/profiles/define-xml.md, commit: 8f1706a79f8eec5dcb35bcda894f46c9dfbbb2c6}
  DEFINE-32:
    title: The datasets, columns and documents that an analysis result names must exist
    since: 0.9.0
    source: {path: rules/profiles/define-xml.md, commit: 8f1706a79f8eec5dcb35bcda894f46c9dfbbb2c6}
conditions_left:
  source_system_incomplete: An empty version in a project is refused first as minimum_length, and a case cannot empty an engine's own version.
