format: 1
title: An intermediate's unique check runs although the driver has no record
rules: [LOOKUP-17]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The check runs before any row is built, so it finds the two EX records of 01-101 whatever DM
  holds.
