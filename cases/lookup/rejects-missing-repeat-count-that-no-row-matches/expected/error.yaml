phase: join
condition: invalid_repeat_count
