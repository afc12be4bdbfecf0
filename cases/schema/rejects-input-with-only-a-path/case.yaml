format: 1
title: An input that gives only its path must be written as the bare path
rules: [SCHEMA-15]
profile: core
releases: ">=0.6.2,<0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The mapping for DM holds nothing but what the shorthand fills.
