yamaa: "1.0"
type: project

codelists:
  - codelists:
      - {id: GRADE, name: Grade, data_type: integer, items: [{value: 1}, {value: 2}]}

sdtm:
  specs: [dm.yaml]
