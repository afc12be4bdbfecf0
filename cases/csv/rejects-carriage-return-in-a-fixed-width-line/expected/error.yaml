phase: ingest
condition: source_carriage_return
