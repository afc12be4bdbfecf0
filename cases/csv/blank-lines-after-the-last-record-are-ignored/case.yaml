format: 1
title: Blank lines that end a file are no records
rules: [CSV-11, CSV-13]
profile: core
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  Three blank lines follow the last record, one of them ended by CRLF. None is a record, so none is
  too short.
