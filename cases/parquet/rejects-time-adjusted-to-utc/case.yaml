format: 1
title: A time adjusted to UTC is no time of the language
rules: [PARQUET-7]
profile: parquet
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  VSTM is annotated as adjusted to UTC, and a time has no zone.
