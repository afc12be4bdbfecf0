format: 1
title: A date shift takes days and no unit
rules: [TIME-1]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  unit belongs to type datetime, and is refused with type date even when it says day.
