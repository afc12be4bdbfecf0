format: 1
title: A guard against a zero spread works in grouped rows and over output rows
rules: [FORMULA-19, FORMULA-14]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The triplicate of 01-101 is three times 0.1, so its grouped row has the mean 0.1 and NULLIF makes
  SNR missing. The other two subjects have one value each, also 0.1. So the three output rows are a
  constant group too, and no Z is computed from a spread near 1e-17.
