format: 1
title: Within a feedback group, a column may read one that is declared later
rules: [WINDOW-12, COLUMN-5]
profile: core
releases: ">=0.8"
expected_from: rules
lifecycle: draft
explanation: >-
  CUMDOSE is declared first, but reads PREVDOSE on the same row, so PREVDOSE is derived first. The
  totals are 10, 30 and 35.
