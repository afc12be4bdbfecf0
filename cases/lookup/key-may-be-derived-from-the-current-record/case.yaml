format: 1
title: A lookup may match on a field that it derives from the current record
rules: [LOOKUP-15, LOOKUP-5]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  GAP is each dose less the subject's planned dose, and the key asks for a gap of 0.
