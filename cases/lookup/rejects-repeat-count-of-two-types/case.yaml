format: 1
title: A count whose type is decided record by record is refused
rules: [LOOKUP-29]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The `case` gives an int or a float, although no record takes the float.
