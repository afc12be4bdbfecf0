format: 1
title: A failed run has counted all the donor records that were built before the failure
rules: [COLUMN-14, CHECK-22]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The donors are built when 01-101 first reads them, and the last two have no term. Only then does
  the run fail, on the two events of 01-101.
any_handler_path: true
