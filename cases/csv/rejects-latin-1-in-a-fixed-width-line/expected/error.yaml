phase: ingest
condition: invalid_text
