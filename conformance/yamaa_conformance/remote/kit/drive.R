# Runs the cases in the working folder on CRAN's yamaa, or runs their R programs.
# Usage: Rscript drive.R     Needs only base R. If started again, it resumes where it stopped.

give_up <- function(...) stop(..., call. = FALSE)

# JSON for text, named lists, and vectors marked with I() or in a list without names.
json <- function(value) {
  if (is.list(value) && !is.null(names(value))) {
    members <- paste0(json_text(names(value)), ":", vapply(value, json, ""), collapse = ",")
    return(paste0("{", members, "}"))
  }
  items <- if (is.list(value)) vapply(value, json, "") else if (is.numeric(value)) value else json_text(value)
  if (is.list(value) || inherits(value, "AsIs")) paste0("[", paste(items, collapse = ","), "]") else paste(items)
}

json_text <- function(texts) {
  escaped <- gsub('(["\\\\])', "\\\\\\1", enc2utf8(as.character(texts)))
  for (code in 1:31) escaped <- gsub(intToUtf8(code), sprintf("\\u%04x", code), escaped, fixed = TRUE)
  ifelse(is.na(texts), "null", sprintf('"%s"', escaped))
}

write_json <- function(value, path) writeBin(charToRaw(json(value)), path)

# engine.R gives dates as counts from 1970, and times as counts from midnight. A value that is not a
# whole count, or a time outside the day, stays as it is, and fails.
host_column <- function(name, column) {
  values <- column$values
  if (column$type %in% c("date", "datetime")) {
    whole <- grepl("^-?[0-9]+$", values)
    unit <- if (column$type == "date") 86400 else 1
    at <- as.POSIXlt(.POSIXct(as.double(values[whole]) * unit, "UTC"))
    day <- sprintf("%04d-%02d-%02d", at$year + 1900L, at$mon + 1L, at$mday)
    values[whole] <- if (unit == 1) sprintf("%s %02d:%02d:%02.0f", day, at$hour, at$min, at$sec) else day
  } else if (column$type == "time") {
    in_day <- as.double(values) %in% 0:86399
    values[in_day] <- format(.POSIXct(as.double(values[in_day]), "UTC"), "%H:%M:%S")
  }
  list(name = name, type = column$type, values = I(values))
}

project_call <- function(case) {
  if (!nzchar(case$steps)) return(NULL)
  given <- Filter(nzchar, as.list(case[c("section", "name", "created")]))
  c(list(steps = strsplit(case$steps, " ")[[1]]), given)
}

answer_with_yamaa <- function(folder, case) {
  said <- engine(file.path(folder, case$spec), project_call(case), host_table = TRUE)
  if (!is.null(said$spec_paths)) said$spec_paths <- I(said$spec_paths)
  if (!"columns" %in% names(said)) return(said[setdiff(names(said), c("file", "line"))])
  columns <- unname(Map(host_column, names(said$columns), said$columns))
  write_json(list(columns = columns), file.path(folder, "host-table.json"))
  list(outcome = "produced", host_table = "host-table.json")
}

answer_with_program <- function(folder, case) {
  home <- setwd(dirname(file.path(folder, case$program)))
  on.exit(setwd(home))
  rscript <- file.path(R.home("bin"), "Rscript")
  status <- system2(rscript, basename(case$program), stdout = "result.log", stderr = "result.log")
  if (status == 0) return(list(outcome = "produced"))
  list(outcome = "error", message = paste0("Rscript exited with status ", status, "; see result.log."))
}

introduce <- function(cases, runs_programs) {
  r <- as.character(getRversion())
  hello <- list(protocol = 1, profiles = I(unique(cases$profile)), runtime = list(R = r, platform = R.version$platform))
  if (runs_programs) return(c(hello, name = "r-script", version = r, program = "result.R"))
  if (!requireNamespace("yamaa", quietly = TRUE)) give_up('Run install.packages("yamaa") first.')
  c(hello, name = "r", version = as.character(yamaa::yamaa_info()$version))
}

if (!file.exists("index.csv")) give_up("Start in the folder that holds drive.R.")
if (sum(readBin("line-endings.txt", "raw", 100) == as.raw(13)) != 1) {
  give_up("Line endings were converted on the way here. Send the export as an archive.")
}
if (!source("r/set_up.R")$value) give_up("R found no UTF-8 locale. Install one, such as C.UTF-8.")
engine <- source("r/engine.R", local = new.env())$value
cases <- read.csv("index.csv", colClasses = "character", na.strings = character(), encoding = "UTF-8")
runs_programs <- all(nzchar(cases$program))
if (runs_programs) {  # the environment in which the r-script adapter runs programs
  Sys.unsetenv(c("LC_ALL", "R_DEFAULT_PACKAGES"))
  Sys.setenv(
    TZ = "UTC", LC_CTYPE = Sys.getlocale("LC_CTYPE"), LC_COLLATE = "C", LC_TIME = "C",
    R_LIBS = paste(.libPaths(), collapse = .Platform$path.sep),
    R_PROFILE = nullfile(), R_PROFILE_USER = nullfile(), R_ENVIRON_USER = nullfile()
  )
}
answer <- if (runs_programs) answer_with_program else answer_with_yamaa

hello <- introduce(cases, runs_programs)
if (file.exists("adapter.json") && !identical(readLines("adapter.json", warn = FALSE), json(hello))) {
  give_up("Another adapter has answered here. Use a fresh copy of the export.")
}
write_json(hello, "adapter.json")

folders <- file.path(getwd(), "cases", cases$folder)
replies <- file.path(folders, "reply.json")
left <- which(!file.exists(replies))
for (row in left) {
  # Written first, so that the outputs of a case cut short never count as an answer.
  write_json(list(outcome = "error", message = "R ended during this case."), replies[[row]])
  write_json(answer(folders[[row]], cases[row, ]), replies[[row]])
}
cat(sprintf("Ran %d cases; %d had been run before. Send back %s.\n", length(left), nrow(cases) - length(left), getwd()))
