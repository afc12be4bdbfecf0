phase: validation
condition: standard_model_mismatch
