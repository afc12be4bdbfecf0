format: 1
title: A copy entry may list only columns that the producer writes
rules: [SPEC-9]
profile: project
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  The producer declares AGEMO but leaves it out of its output.columns, so it cannot be copied.
