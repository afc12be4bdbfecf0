format: 1
title: One project takes a study from raw forms to SDTM, ADaM, Define-XML and transport files
rules: [PROJECT-11, PROJECT-13, SPEC-9, LOOKUP-1, TIME-4, TIME-6, TIME-8, TIME-22, CT-7, SUB-20,
  SUB-24, SUB-25, DEFINE-1, DEFINE-20, XPT-1, XPT-9]
profile: submission
releases: ">=0.6.2"
expected_from: engine
lifecycle: draft
project:
  steps: [run, submission]
  created: "2026-01-15T09:30:00"
explanation: >-
  The five datasets were worked out from the forms, and the two XPT files were built from those.
  Only the two Define-XML documents are an engine's output, that of yamaa 0.6.2.

  Subject 1001 consents a day before turning 65, and 1002 on that birthday. 1002 has a dose
  reduction, which the form lists first. 1003 dies of pneumonia. 2001 is randomized to Drug A but
  gets placebo. 2002 is randomized and never dosed, and 2003 fails screening.

  An event is treatment-emergent from the first dose to 30 days after the last, and the four events
  of 1001 lie on both sides of each limit. Two events of 1002 have no start day: January becomes
  the day of the first dose, the 15th, and March becomes the 1st. "Feeling sick" is coded as Nausea,
  so the later nausea is no first occurrence. The two events of 2001 have one coded term and one
  start date, so the order of the form decides which is the first.

  This is less than a real submission in three ways. SDTM has no XPT files, since each section
  with a transport needs a file named define.xml, and a case can expect only one. The codelists
  cite no release of CDISC's terminology, since no rule of 0.6.2 decides that release's Status in
  Define-XML. DM lacks ACTARMUD, and AE has two levels of an invented dictionary in place of MedDRA.
