format: 1
title: A project's study and sections merge with its parent's field by field
rules: [PROJECT-16, PROJECT-4, LAYER-7, DEFINE-12]
profile: submission
releases: ">=0.7"
expected_from: rules
lifecycle: draft
project:
  steps: [run, submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The parent, in company/, has a study without an id, and a section without specs. The entry
  completes both, replaces the study's name, clears the originator, and names the metadata version
  while it inherits its id. The parent's define, ../define.xml, starts from company/. Its stylesheet
  is a link, and stays as written.
