half <- function(dose) dose / 2
