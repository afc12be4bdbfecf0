phase: ingest
condition: source_field_value_invalid
