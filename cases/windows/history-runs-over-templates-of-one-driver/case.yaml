format: 1
title: One history runs through the rows of all templates that share a driver
rules: [WINDOW-12]
profile: core
releases: ">=0.8"
expected_from: rules
lifecycle: draft
explanation: >-
  Visit 2 is built last, by the second template, but lies between the others in the window. The
  totals are 10, 30 and 35.
