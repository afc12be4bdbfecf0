format: 1
title: Only proper takes delimiters
rules: [TEXT-5]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  Beside to: title the field is unknown, not ignored.
