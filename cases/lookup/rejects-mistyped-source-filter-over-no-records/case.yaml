format: 1
title: A source's filter is typed although there is no record
rules: [FORMULA-5]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  The filter compares an int with text. By the notes of 0.9.0, a run refuses that before it reads
  any record.
