title: Generated from seed 1
releases: ==0.6.2
expected_from: engine
explanation: The adapters python and duckdb both gave the expected result.
