phase: validation
condition: unknown_codelist
