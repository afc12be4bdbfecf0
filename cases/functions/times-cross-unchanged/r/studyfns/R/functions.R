next_dose <- function(last, gap) {
  stopifnot(inherits(last, "hms"), inherits(gap, "hms"))
  seconds <- (as.double(last) + as.double(gap)) %% 86400
  structure(seconds, units = "secs", class = c("hms", "difftime"))
}
