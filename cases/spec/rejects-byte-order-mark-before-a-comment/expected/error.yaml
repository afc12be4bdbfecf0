phase: validation
condition: non_ascii_source
