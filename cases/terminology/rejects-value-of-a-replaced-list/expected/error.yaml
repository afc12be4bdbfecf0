phase: verification
condition: allowed_values_failed
