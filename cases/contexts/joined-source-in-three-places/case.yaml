format: 1
title: A source selects the same record in a template, a grouped template and a branch
rules: [LOOKUP-2, LOOKUP-24, COLUMN-11, COLUMN-12]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  Each template joins EX on the USUBJID of its driver. The last dose of 01-101 is 20. That of 01-102
  is missing, which `absent` does not answer. The filter leaves 01-103 no record, so it gets -1.
