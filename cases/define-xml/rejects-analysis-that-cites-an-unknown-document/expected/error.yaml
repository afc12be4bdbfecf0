phase: validation
condition: unknown_document
