format: 1
title: The header must give the type of the file
rules: [SCHEMA-2]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The file has a language version, and no `type`.
