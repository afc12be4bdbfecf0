format: 1
profile: core
source: {path: rules/names.md, commit: d64a473e4eb8f094a1ff20e83c5186b68ce4bc4d}
cards:
  NAME-1:
    title: Every dataset that is read is declared under input
  NAME-2:
    title: An input cannot share the name of the domain
  NAME-3:
    title: Qualified names are fields, and bare names are columns
  NAME-4:
    title: What a field of the driver means on a record row and on a grouped row
  NAME-5:
    title: Operations take names, and are chained through columns
  NAME-6:
    title: The long form of source can filter, choose and answer absence
  NAME-7:
    title: How odm names its input and item
  NAME-8:
    title: The eleven text fields of an ODM input
  NAME-9:
    title: The identifiers that no ODM record may lack
  NAME-10:
    title: Which ODM records a row can see
  NAME-11:
    title: Only a row built from the ODM input can read its items
  NAME-12:
    title: How lists of OIDs and a filter narrow an odm read
  NAME-13:
    title: An odm read finds one value or none, and fails on more
forbidden_contexts:
  - operation: odm
    contexts: [intermediate, pair]
    rule: NAME-11
    reason: Only a row has an ODM scope, and the records of an intermediate have none.
