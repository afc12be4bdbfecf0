format: 1
title: A record relation's filter cannot read the current row
rules: [LOOKUP-3]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  DOSES is built once for all rows, so it cannot read DM.RFENDY.
