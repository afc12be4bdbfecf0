format: 1
title: A template's join reads the driver's field, so it may derive the column of that name
rules: [LOOKUP-2, COLUMN-4]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The join matches the raw SITE, and not the column SITE, so there is no cycle.
