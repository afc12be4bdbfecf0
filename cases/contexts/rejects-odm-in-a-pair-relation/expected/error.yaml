phase: validation
condition: invalid_odm_context
