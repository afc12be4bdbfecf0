format: 1
title: The handlers of an intermediate that no row reads answer nothing
rules: [COLUMN-14, LOOKUP-12]
profile: core
releases: ">=0.6.2,<0.7"
expected_from: engine
lifecycle: draft
explanation: >-
  Only a subject over 65 reads DOSING, and there is none. So its records are never built, and the
  missing EXTRT is not counted.
informative: >-
  No rule says in so many words that a branch which is not taken makes no read.
