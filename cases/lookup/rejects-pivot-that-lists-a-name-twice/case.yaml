format: 1
title: A pivot lists each name once
rules: [LOOKUP-28]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  AETRTEM is listed twice.
