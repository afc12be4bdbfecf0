phase: validation
condition: codelist_without_decodes
