yamaa: "1.0"
type: codelists
encoding: utf-8

codelists:
  - {id: SEX, name: Sex “at birth”, items: [{value: F}, {value: M}]}
