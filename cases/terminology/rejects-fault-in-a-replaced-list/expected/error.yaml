phase: validation
condition: codelist_duplicate_value
