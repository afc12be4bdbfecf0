phase: validation
condition: reserved_metadata_key
