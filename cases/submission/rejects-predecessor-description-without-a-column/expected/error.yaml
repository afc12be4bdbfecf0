phase: validation
condition: origin_description_missing
