format: 1
title: A row without a reference seeks no nearest record, so no filter fails for it
rules: [LOOKUP-26, LOOKUP-8]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The filter would divide by zero on the sample of 01-102. That subject has no date, so its row
  seeks no record and the filter is never asked about that sample. For 01-101 the filter drops the
  nearer sample, which is below the limit.
