phase: validation
condition: analysis_dataset_invalid
