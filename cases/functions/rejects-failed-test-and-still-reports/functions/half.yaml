yamaa: "1.0"
type: function
name: half
description: Half of a dose

params:
  - {name: dose, type: float}
returns: float
comparison_decimals: 2

implementations:
  python: studyfns.half
  r: studyfns::half

tests:
  - id: tie
    covers: [normal, numeric-comparison]
    args: {dose: 5.35}
    result: 2.67
  - id: placebo
    covers: [boundary]
    args: {dose: 0.0}
    result: 0.0
  - id: no-dose
    covers: ["short-circuit-missing:dose"]
    args: {dose: null}
    result: null
