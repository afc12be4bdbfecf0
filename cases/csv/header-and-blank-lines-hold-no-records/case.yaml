format: 1
title: A header that only blank lines follow holds no records
rules: [CSV-11, CSV-13]
profile: core
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  Both blank lines end the file, so the output is its header alone.
