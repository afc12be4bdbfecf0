phase: impute
condition: invalid_date_text
