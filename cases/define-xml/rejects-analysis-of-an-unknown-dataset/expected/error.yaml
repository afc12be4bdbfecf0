phase: validation
condition: unknown_dataset
