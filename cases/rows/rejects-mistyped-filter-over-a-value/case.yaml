format: 1
title: A filter that compares an int with text fails on the first value that it meets
rules: [FORMULA-5]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The AGE 64 and the text '18' do not compare, and neither is converted.
