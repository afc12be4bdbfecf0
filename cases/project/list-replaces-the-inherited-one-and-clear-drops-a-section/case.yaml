format: 1
title: A project's list replaces its parent's whole, and clear removes a section
rules: [PROJECT-16, LAYER-9]
profile: project
releases: ">=0.7"
expected_from: rules
lifecycle: draft
explanation: >-
  The entry lists dm.yaml in place of the parent's ae.yaml, and clears the parent's adam section.
  Neither of the parent's specs exists, so the run succeeds only if both are gone.
