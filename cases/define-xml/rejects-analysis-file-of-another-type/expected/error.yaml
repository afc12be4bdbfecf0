phase: validation
condition: unexpected_file_type
