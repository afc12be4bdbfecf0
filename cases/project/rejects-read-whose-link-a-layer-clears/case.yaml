format: 1
title: An input whose schema link is cleared has no link
rules: [LAYER-9, PROJECT-10]
profile: project
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  The parent of ADSL links DM to its producer, and ADSL clears that link. So it reads a dataset of
  the same run without one.
