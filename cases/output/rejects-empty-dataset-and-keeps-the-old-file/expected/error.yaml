phase: verification
condition: row_count_failed
