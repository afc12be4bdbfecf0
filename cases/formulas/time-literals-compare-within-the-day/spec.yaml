yamaa: "1.0"
type: spec
domain: ADPC
keys: [USUBJID]
filter: PC.PCTM IS NULL OR PC.PCTM >= TIME '06:00'

input:
  PC:
    path: input/pc.csv
    types: {PCTM: time}

output:
  path: adpc.csv
  columns: [USUBJID, TIME, PERIOD, PLANFL, WINFL, DUETM]

columns:
  - {name: USUBJID, type: str, derivation: PC.USUBJID}

  - name: TIME
    type: time
    derivation: PC.PCTM

  - name: PERIOD
    type: str
    derivation:
      case:
        - {when: "TIME < TIME '12:00'", then: "'AM'"}
        - {when: "TIME >= time '12:00:00'", then: "'PM'"}

  - name: PLANFL
    type: str
    derivation:
      flag: TIME IN (TIME '06:00', TIME '12:00')

  - name: WINFL
    type: str
    derivation:
      flag: TIME BETWEEN TIME '06:00:01' AND TIME '12:00'

  - name: DUETM
    type: time
    derivation: TIME '00:00'
