phase: validation
condition: submission_metadata_missing
