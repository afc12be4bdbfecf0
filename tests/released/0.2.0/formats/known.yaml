format: 1
adapter: sh
failures:
- case: key-is-repeated
  fails_with: duplicate-key, missing-row, extra-row, row-order, value, formatting, bytes (24c673a55b77)
  reason: It hands in a damaged file.
- case: parquet-differs
  fails_with: column-type, column-label, row-order, value, last-digit, case, missing-vs-empty (b348516b072e)
  reason: It hands in a damaged file.
- case: xpt-differs
  fails_with: header, column-label, column-format, column-length, value (e0908a78d835)
  reason: It hands in a damaged file.
