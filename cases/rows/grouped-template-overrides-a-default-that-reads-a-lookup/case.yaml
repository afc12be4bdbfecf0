format: 1
title: A default that a grouped template overrides may read any field of the driver
rules: [SPEC-6, ROW-4]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  Only the template `collected` inherits the default of ANRHI, and it is not grouped, so it may read
  VS.VSPOS. The standing record takes the limit, and the supine one has no matching branch. The
  grouped template gives its own 0.
