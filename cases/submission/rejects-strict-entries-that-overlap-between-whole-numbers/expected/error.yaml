phase: validation
condition: value_level_overlap
