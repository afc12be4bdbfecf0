yamaa: "1.0"
type: function
name: next_dose
description: The clock time of the next dose

params:
  - {name: last, type: time}
  - {name: gap, type: time, required: false, default: "12:00"}
returns: time

implementations:
  python: studyfns.next_dose
  r: studyfns::next_dose

tests:
  - id: morning
    covers: [normal, "default:gap"]
    args: {last: "08:30"}
    result: "20:30:00"
  - id: no-gap
    covers: [boundary]
    args: {last: "00:00:00", gap: "00:00"}
    result: "00:00"
  - id: no-dose
    covers: ["short-circuit-missing:last", "short-circuit-missing:gap"]
    args: {last: null, gap: null}
    result: null
