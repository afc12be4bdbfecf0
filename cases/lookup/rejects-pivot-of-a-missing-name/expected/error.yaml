phase: join
condition: unlisted_pivot_name
