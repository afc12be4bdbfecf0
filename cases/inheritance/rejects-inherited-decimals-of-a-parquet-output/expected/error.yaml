phase: validation
condition: decimals_not_applicable
