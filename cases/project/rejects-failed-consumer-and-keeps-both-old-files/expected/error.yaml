phase: verification
condition: assert_failed
