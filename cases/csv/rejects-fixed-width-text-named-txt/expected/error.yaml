phase: validation
condition: source_profile_unknown
