phase: validation
condition: invalid_source_encoding
