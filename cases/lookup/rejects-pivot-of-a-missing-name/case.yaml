format: 1
title: A candidate without a name is unlisted, even beside a selection
rules: [LOOKUP-28]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  Event 2 has a record with no QNAM. `keep` chooses within each listed name, so it does not discard
  that record.
