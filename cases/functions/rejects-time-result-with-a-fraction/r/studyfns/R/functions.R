next_dose <- function(last, gap) {
  stopifnot(inherits(last, "hms"), inherits(gap, "hms"))
  seconds <- (as.double(last) + as.double(gap) - as.double(gap) %% 60 / 2) %% 86400
  structure(seconds, units = "secs", class = c("hms", "difftime"))
}
