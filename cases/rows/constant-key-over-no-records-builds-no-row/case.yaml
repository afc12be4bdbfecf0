format: 1
title: A constant key gives no row when there is no record, and a count does not create one
rules: [ROW-8, COLUMN-2]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The rows are the distinct keys of the base records, of which there are none. So this is no summary
  row with a count of zero, as an SQL aggregate would give.
