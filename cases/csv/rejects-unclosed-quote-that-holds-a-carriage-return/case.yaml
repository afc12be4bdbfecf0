format: 1
title: A quote that is never closed is unterminated, whatever line ends follow
rules: [CSV-11, CSV-12]
profile: core
releases: ">=0.9"
expected_from: rules
lifecycle: draft
explanation: >-
  The CRLF after the open quote is part of the value, so the field is read to the end of the file.
