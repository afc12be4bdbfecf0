phase: validation
condition: unknown_operation
