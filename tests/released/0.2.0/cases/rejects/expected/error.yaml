phase: derivation
condition: multiple_values_per_key
