format: 1
title: to_date takes the date as written from text with a fraction of a second or a zone
rules: [TIME-2]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  No offset moves the date, although two of these moments lie on another day in UTC, and no fraction
  rounds up into the next year. 01-107 has no month, so it is still partial and gives missing.
