format: 1
title: greatest does not compare a date with a datetime, even a missing one
rules: [VALUE-19]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  Comparability is judged on the declared types, so the spec is refused although the datetime is
  missing in the only record.
