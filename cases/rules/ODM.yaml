format: 1
profile: odm
source: {path: rules/reference/odm.md, commit: 403af169cf00f59e41a53aeab318b631bea47374}
cards:
  ODM-1:
    title: An XML input is an ODM snapshot, read as one record for each clinical item
    statement: >-
      Read an `.xml` input as an ODM 1.3 or 2.0 snapshot with one record for each `ItemData` in
      `ClinicalData`, in document order, skipping audit records, signatures, annotations, and
      reference and admin data. Refuse a transactional file or any `TransactionType="Remove"` with
      `source_odm_transactional`, a file without `ClinicalData` with `source_odm_no_clinical_data`,
      and each other fault with the condition that the rule lists for it. The XML must be UTF-8
      (from 0.7.0, or US-ASCII) and have no DOCTYPE (`source_odm_xml_unsupported`).
conditions_left:
  source_odm_archive_invalid: Only the host function read_odm opens an archive. A spec's input is read as XML, whatever it holds.
  source_odm_archive_member: Only the host function read_odm selects a member of an archive.
  source_odm_compression_unsupported: Only the host function read_odm looks at compression. To a spec, a compressed file is malformed XML.
