phase: ingest
condition: source_odm_document_unsupported
