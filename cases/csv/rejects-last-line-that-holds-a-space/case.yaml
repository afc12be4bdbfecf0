format: 1
title: A last line that holds a space is a record, and too short
rules: [CSV-11, CSV-13]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  A blank line holds no character at all. This one is a record of one field, where the header has
  two.
