yamaa: "1.0"
type: spec
domain: ADSL
keys: [USUBJID]
base: DM

input:
  DM: {path: input/dm.csv, types: {LASTSEQ: int}}
  LB: {path: input/lb.csv, key: [USUBJID], types: {LBSEQ: int, LBSTRESN: float}}

output:
  path: adsl.csv
  columns:
    [USUBJID, N, LSUM, LMIN, LMAX, LMEAN, LONLY, LMEDIAN, LQ1, LQ3, LSTDDEV, LVARIANC, LGEOMEAN,
     LP90, LLIST, LPRIOR]

columns:
  - {name: USUBJID, type: str, derivation: DM.USUBJID}
  - {name: N, type: int, derivation: {aggregate: COUNT(LB.*)}}
  - {name: LSUM, type: float, derivation: {aggregate: SUM(LB.LBSTRESN)}}
  - {name: LMIN, type: float, derivation: {aggregate: MIN(LB.LBSTRESN)}}
  - {name: LMAX, type: float, derivation: {aggregate: MAX(LB.LBSTRESN)}}
  - {name: LMEAN, type: float, derivation: {aggregate: MEAN(LB.LBSTRESN)}}
  - {name: LONLY, type: float, derivation: {aggregate: ONLY(LB.LBSTRESN)}}
  - {name: LMEDIAN, type: float, derivation: {aggregate: MEDIAN(LB.LBSTRESN)}}
  - {name: LQ1, type: float, derivation: {aggregate: Q1(LB.LBSTRESN)}}
  - {name: LQ3, type: float, derivation: {aggregate: Q3(LB.LBSTRESN)}}
  - {name: LSTDDEV, type: float, derivation: {aggregate: STDDEV(LB.LBSTRESN)}}
  - {name: LVARIANC, type: float, derivation: {aggregate: VARIANCE(LB.LBSTRESN)}}
  - {name: LGEOMEAN, type: float, derivation: {aggregate: GEOMEAN(LB.LBSTRESN)}}
  - {name: LP90, type: float, derivation: {aggregate: {expr: QUANTILE(LB.LBSTRESN), quantile: 0.9}}}
  - name: LLIST
    type: str
    derivation:
      aggregate: {expr: STR_JOIN(LB.LBSTRESN), order_by: [LB.LBSEQ], separator: "/"}
  - name: LPRIOR
    type: float
    derivation:
      aggregate:
        derivations:
          TWICE: {type: float, derivation: LB.LBSTRESN * 2}
        between: {value: DM.LASTSEQ, lower: LBSEQ}
        expr: SUM(TWICE)
