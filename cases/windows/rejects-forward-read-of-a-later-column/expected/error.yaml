phase: validation
condition: forward_reference
