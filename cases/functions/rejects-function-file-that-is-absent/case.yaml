format: 1
title: A listed function file must exist, even if nothing calls it
rules: [FUNC-2, PROJECT-4]
profile: project
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
check: refuses
explanation: >-
  There is no functions/bmi.yaml. The spec calls only age_group.
