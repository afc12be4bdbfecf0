format: 1
title: Outside the run, a listed spec's dataset is a file like any other
rules: [PROJECT-10]
profile: project
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
project: {section: adam}
check: {phase: validation, condition: unlinked_producer}
explanation: >-
  Only adam is run, so DM builds nothing, and ADSL may read dm.csv with no link. Its one subject is
  30 years or 360 months old. A check has every section in scope,
  so it refuses that read (PROJECT-7).
