next_hour <- function(moment) .POSIXct(as.numeric(moment) + 3600, tz = "GMT")
