format: 1
title: A blank line before the last fixed-width record is a record that is too short
rules: [CSV-18]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  Only the blank lines that end the file are no records.
