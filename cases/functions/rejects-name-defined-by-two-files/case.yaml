format: 1
title: Two function files cannot define one name
rules: [FUNC-2, FUNC-4]
profile: project
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  Both listed files define age_group.
