format: 1
title: A project that lists codelists inherits none
rules: [PROJECT-16, CT-1]
profile: project
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  The parent's source has SEX. The entry's list of sources replaces the parent's, and has only RACE.
