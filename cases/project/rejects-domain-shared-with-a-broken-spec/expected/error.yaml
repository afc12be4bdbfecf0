phase: validation
condition: duplicate_specification_name
