phase: impute
condition: interval_or_duration_text
