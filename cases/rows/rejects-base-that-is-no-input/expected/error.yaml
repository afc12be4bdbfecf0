phase: validation
condition: driver_unavailable
