format: 1
title: A project, a codelist file and a spec that declare UTF-8 give their text to define.xml
rules: [SPEC-8, DEFINE-23]
profile: submission
releases: ">=0.9"
expected_from: rules
lifecycle: draft
project:
  steps: [run, submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  Each of the three files declares `encoding: utf-8`. The dash of the study's description, the curly
  quotes of the list's name and the apostrophe of the label of SEX are written as they are.
