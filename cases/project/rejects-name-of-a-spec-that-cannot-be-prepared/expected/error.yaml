phase: validation
condition: unknown_specification_name
