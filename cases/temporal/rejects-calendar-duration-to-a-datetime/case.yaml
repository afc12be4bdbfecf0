format: 1
title: calendar_duration does not drop the time of a datetime
rules: [TIME-24, TIME-1]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  Both operands must be dates, and ENDTM is a datetime.
