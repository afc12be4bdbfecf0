format: 1
profile: core
source: {path: rules/expressions.md, commit: 44d4f21b002a8daee2f53802cc4974fd3d11d02d}
cards:
  EXPR-1:
    title: One operation to a derivation, with its own fields in any order
  EXPR-2:
    title: Each row gets one value, and a scalar operation sees no other row
  EXPR-3:
    title: Only case results and the values that a lookup matches may hold another operation
  EXPR-4:
    title: References and source bindings copy a variable, and literals give themselves
  EXPR-5:
    title: In an expression a bare word is a name, and text needs inner quotes
  EXPR-6:
    title: Choosing a value changes neither its type nor its collected precision
  EXPR-7:
    title: The first true branch of a case wins, failing that otherwise, failing that missing
  EXPR-8:
    title: A flag answers true, false and unknown separately
  EXPR-9:
    title: The earliest listed source with a value is the result of first_available
  EXPR-10:
    title: The extremes of a row are taken over its present, comparable sources
  EXPR-11:
    title: A mapping translates text through a dictionary, inline or in a file
  EXPR-12:
    title: Case-blind mapping ignores the case of A to Z only, and its keys must stay distinct
  EXPR-13:
    title: Ascending breaks sort a number into labelled intervals, closed on one side
  EXPR-14:
    title: The types that an expression can give are known before any record is read
  EXPR-15:
    title: decode gives the text that a project's codelist holds for a value
    since: 0.7.0
    source: {path: rules/expressions.md, commit: 2644c8acadb8d860077c0a2b98932b8e5e2e51ca}
