format: 1
title: One ODM element may not lie inside another
rules: [ODM-1]
profile: odm
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  An empty ODM element precedes the clinical data.
