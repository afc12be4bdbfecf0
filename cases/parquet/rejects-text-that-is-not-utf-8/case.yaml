format: 1
title: A String field whose bytes are not UTF-8 makes the file unreadable
rules: [PARQUET-5, VALUE-11]
profile: parquet
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The second city holds the Latin-1 byte FC. Parquet defines a String as UTF-8, so the file is not
  valid. The rule on text has another name for the same refusal.
