phase: validation
condition: pattern_mismatch
