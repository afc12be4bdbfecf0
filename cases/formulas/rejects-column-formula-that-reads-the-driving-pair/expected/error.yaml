phase: validation
condition: qualified_identifier
