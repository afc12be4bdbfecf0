yamaa: "1.0"
type: project
parent: base.yaml

codelists:
  - codelists:
      - {id: RACE, name: Race, items: [{value: ASIAN}]}
