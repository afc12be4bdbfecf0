format: 1
title: A fixed-width input is UTF-8, even where no field reads it
rules: [CSV-18, CSV-10]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The byte FC, after the last field, is no UTF-8.
