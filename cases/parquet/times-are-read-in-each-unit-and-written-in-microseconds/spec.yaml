yamaa: "1.0"
type: spec
domain: ADVS
keys: [USUBJID]

input:
  VS: input/vs.parquet

output:
  path: advs.parquet
  columns: [USUBJID, MILLI, MICRO, NANO, SAMEFL]

columns:
  - {name: USUBJID, type: str, derivation: VS.USUBJID}
  - {name: MILLI, type: time, derivation: VS.MILLI}
  - {name: MICRO, type: time, derivation: VS.MICRO}
  - {name: NANO, type: time, derivation: VS.NANO}

  - name: SAMEFL
    type: str
    derivation:
      flag: VS.MILLI = VS.MICRO AND VS.MICRO = VS.NANO
