phase: mapping
condition: unmapped_value
