format: 1
title: Only a named intermediate's filter may read the row by the domain
rules: [LOOKUP-8]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The filter of a `source` reads the donor record alone.
