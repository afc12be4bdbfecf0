format: 1
title: A row template's derivations may not read their own earlier rows
rules: [WINDOW-12, COLUMN-4, WINDOW-3]
profile: core
releases: ">=0.8"
expected_from: rules
lifecycle: draft
explanation: >-
  The cycle is backward, but lies among the derivations of a row template.
