phase: validation
condition: codelist_partial_item_field
