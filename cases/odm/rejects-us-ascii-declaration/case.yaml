format: 1
title: Before 0.7, a file may not declare US-ASCII
rules: [ODM-1]
profile: odm
releases: ">=0.6.2,<0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  Every byte is ASCII, but only UTF-8 may be declared. The 0.7.0 release notes list reading it as
  new.
