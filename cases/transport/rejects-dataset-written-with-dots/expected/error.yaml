phase: validation
condition: missing_text_not_applicable
