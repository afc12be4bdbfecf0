phase: derivation
condition: invalid_probability
