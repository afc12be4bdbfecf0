phase: verification
condition: range_failed
