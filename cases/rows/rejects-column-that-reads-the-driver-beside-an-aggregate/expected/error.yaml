phase: planning
condition: unsupported_operation
