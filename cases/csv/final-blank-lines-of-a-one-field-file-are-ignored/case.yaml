format: 1
title: A one-field file gains no row from the blank lines that end it
rules: [CSV-11, CSV-14]
profile: core
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  The blank line before the last record is record 2. The line of two quotes is no blank line, so it
  is record 3. The two blank lines after it are no records.
