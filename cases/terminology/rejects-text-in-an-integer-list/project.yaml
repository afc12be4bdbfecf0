yamaa: "1.0"
type: project

codelists:
  - codelists:
      - id: VISITNUM
        name: Visit Number
        data_type: integer
        format_name: VISIT
        items: [{value: 1}, {value: "7"}, {value: 2}]
      - id: DOSE
        name: Dose Level
        data_type: float
        items: [{value: 2.5}, {value: 10.0}]

sdtm:
  specs: [ex.yaml]
