phase: validation
condition: invalid_parent_path
