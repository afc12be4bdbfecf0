format: 1
profile: core
source: {path: rules/lookup.md, commit: 3737329884aaea2ce9b42e5ef902ad8acb7bda04}
cards:
  LOOKUP-1:
    title: Reading a field of another input joins on the key that the input declares
  LOOKUP-2:
    title: A row template joins on driver fields or group keys, never on later columns
  LOOKUP-3:
    title: A named intermediate needs a free name, a relation and, as a lookup, its own key
  LOOKUP-4:
    title: An intermediate that only aliases an implicit join is refused
  LOOKUP-5:
    title: A key is a list of shared names or a mapping from donor columns to row values
  LOOKUP-6:
    title: A match value can be computed, and its type must suit its column
  LOOKUP-7:
    title: SELF offers the rows of finished templates as donors
  LOOKUP-8:
    title: A filter narrows the matched records and reads only the scopes allowed to it
  LOOKUP-9:
    title: Keys match exactly, ranges include their bounds, and missing matches nothing
  LOOKUP-10:
    title: Several candidates need order_by and keep, with ties settled by stored order
  LOOKUP-11:
    title: An intermediate's name reads the fields that it exposes of the chosen record
  LOOKUP-12:
    title: A row chooses one record for all its reads, and only if it reads at all
  LOOKUP-14:
    title: Choices among records and absences are counted and reported alike for every lookup
  LOOKUP-15:
    title: Derivations give donor records further fields, in the order written
  LOOKUP-16:
    title: A donor derivation can run another lookup on behalf of its record
  LOOKUP-17:
    title: A unique check on donor records stops the run, or warns where a selection exists
  LOOKUP-18:
    title: An aggregate reads one relation, be it a dataset, the output rows or the current group
  LOOKUP-19:
    title: What an aggregate may group by depends on the relation that it reads
  LOOKUP-22:
    title: An aggregate can bind typed values on each record before it reduces them
  LOOKUP-24:
    title: Finding no record gives missing, a declared value, or a failure on request
  LOOKUP-25:
    title: Every lookup matches, then filters, then selects, then answers absence
  LOOKUP-26:
    title: Nearest picks the record closest in time, and the earlier one on a tie
  LOOKUP-27:
    title: An inner_join makes a relation of all the matching pairs of two sides
  LOOKUP-28:
    title: A pivot selects one record for each listed name, and refuses other names
    since: 0.9.0
    source: {path: rules/lookup.md, commit: b0bfb68ca4c215e5d686be47324fbae3af5ab1d5}
  LOOKUP-29:
    title: repeat keeps each record once for each number from 1 to its count
    since: 0.9.0
    source: {path: rules/lookup.md, commit: b0bfb68ca4c215e5d686be47324fbae3af5ab1d5}
forbidden_contexts:
  - operation: aggregate
    contexts: [template]
    rule: LOOKUP-19
    reason: In a template, an aggregate reduces the row's group, and this template has none.
  - operation: aggregate
    contexts: [intermediate, pair]
    rule: LOOKUP-18
    reason: An aggregate belongs in a column or a grouped template, and fails anywhere else.
