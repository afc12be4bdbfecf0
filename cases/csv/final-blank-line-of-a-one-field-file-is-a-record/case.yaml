format: 1
title: Before 0.7, a blank line at the end of a one-field file is a missing value
rules: [CSV-13, CSV-14]
profile: core
releases: ">=0.6.2,<0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  The file ends in two line feeds, so its second record has one empty field. The 0.7.0 notes say
  that such a file gained a row.
