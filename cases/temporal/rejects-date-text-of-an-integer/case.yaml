format: 1
title: date_text reads text, not an integer of eight digits
rules: [TIME-22, TIME-1]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  CMSTDAT is typed int, and is not turned into text for the yyyymmdd form.
