phase: join
condition: unmatched_key
