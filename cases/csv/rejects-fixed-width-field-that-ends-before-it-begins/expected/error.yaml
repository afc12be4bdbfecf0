phase: validation
condition: fixed_width_columns_invalid
