phase: validation
condition: codelist_shape_invalid
