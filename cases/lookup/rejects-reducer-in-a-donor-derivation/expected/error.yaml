phase: validation
condition: prohibited_function
