format: 1
title: A required match fails when its input has no record at all
rules: [LOOKUP-24]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  EX is a header alone, so the first subject finds no record.
