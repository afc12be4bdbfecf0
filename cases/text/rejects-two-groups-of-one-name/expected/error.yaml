phase: validation
condition: invalid_regex
