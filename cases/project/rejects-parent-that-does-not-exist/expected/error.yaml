phase: validation
condition: parent_not_found
