phase: validation
condition: function_conformance_failed
