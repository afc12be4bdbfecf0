format: 1
title: An aggregate depends on the columns of its input's key, and only without a key of its own
rules: [COLUMN-3, LAYER-11, LOOKUP-5]
profile: core
releases: ">=0.6.2"
expected_from: rules
lifecycle: draft
explanation: >-
  Only the aggregate reads SITE, through the key of SITES, and so SITE is kept. SUBTOTAL has its own
  key, and may come before SITE.
