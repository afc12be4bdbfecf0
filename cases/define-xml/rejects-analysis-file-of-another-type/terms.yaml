yamaa: "1.0"
type: codelists

codelists:
  - {id: SEX, name: Sex, items: [{value: F}]}
