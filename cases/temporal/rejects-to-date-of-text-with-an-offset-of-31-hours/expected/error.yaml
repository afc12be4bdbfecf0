phase: validation
condition: invalid_date_text
alternatives:
  - {phase: impute, condition: invalid_date_text}
