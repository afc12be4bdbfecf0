phase: validation
condition: duplicate_define_identifier
