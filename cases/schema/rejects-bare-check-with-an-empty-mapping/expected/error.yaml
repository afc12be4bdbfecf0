phase: validation
condition: redundant_long_form
