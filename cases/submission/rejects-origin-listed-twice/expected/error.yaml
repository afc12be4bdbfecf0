phase: validation
condition: conflicting_origins
