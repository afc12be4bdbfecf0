# Runs or checks a spec or a project on CRAN's yamaa, and returns what happened as a list of
# character vectors.

# A column's type and its values as text. as.character() would round doubles to 15 digits and
# drop the zeros of early years, so dates and times leave as counts.
host_column <- function(values) {
  type <- if (inherits(values, "POSIXct")) {
    if (identical(attr(values, "tzone"), "UTC")) "datetime" else "POSIXct outside UTC"
  } else if (inherits(values, "Date")) {
    "date"
  } else if (inherits(values, "hms")) {
    if (identical(attr(values, "units"), "secs")) "time" else "hms in other units than seconds"
  } else {
    switch(class(values)[[1]], character = "str", numeric = "number", class(values)[[1]])
  }
  counts <- type %in% c("number", "date", "datetime", "time")
  text <- if (counts) sprintf("%.17g", as.double(values)) else enc2utf8(as.character(values))
  text[is.na(values) & !text %in% "NaN"] <- NA_character_
  list(type = type, values = text)
}

# The first error among the issues, or NULL if there is none.
rejection <- function(issues) {
  first <- match("error", issues$severity)
  if (is.na(first)) return(NULL)
  fields <- c("phase", "condition", "rule", "spec_paths", "context", "message", "file", "line")
  columns <- as.list(issues)[intersect(fields, names(issues))]
  c(list(outcome = "rejected"), lapply(columns, function(values) as.character(values[[first]])))
}

# Runs the step on one thread, since the harness runs several workers. `threads` came in 0.8.
on_one_thread <- function(step, ...) {
  if ("threads" %in% names(formals(step))) step(..., threads = 1L) else step(...)
}

take_step <- function(step, path, call) {
  if (is.null(call)) return(on_one_thread(yamaa::yamaa_spec(path)$run))
  project <- yamaa::yamaa_project(path)
  if (!is.null(call$name)) return(on_one_thread(project$spec(call$name)$run))
  switch(step,
    run = on_one_thread(project$run, section = call$section),
    submission = on_one_thread(project$submission, section = call$section, created = call$created)
  )
}

run_steps <- function(path, call, host_table) {
  one_spec <- is.null(call) || !is.null(call$name)
  result <- NULL
  refusal <- tryCatch(
    for (step in if (one_spec) "run" else call$steps) {
      result <- take_step(step, path, call)
      result$save() # a failed run writes its report, and then raises
    },
    yamaa_error = identity
  )
  if (!is.null(refusal)) {
    rejected <- rejection(result$issues)
    if (is.null(rejected)) rejected <- rejection(refusal$issues)
    return(if (is.null(rejected)) stop(refusal) else rejected)
  }
  # A project has several tables, and a submission none.
  if (!host_table || !one_spec) return(list(outcome = "produced"))
  # R has no 64-bit integer, so the package saves a larger one but will not hand it over.
  tryCatch(
    list(columns = lapply(result$output, host_column)),
    yamaa_error = function(error) list(outcome = "produced", host_refusal = conditionMessage(error))
  )
}

# A check runs no project code, so the bodies of the functions are not installed for it.
check <- function(path, call) {
  issues <- tryCatch(
    {
      subject <- if (is.null(call)) yamaa::yamaa_spec(path) else yamaa::yamaa_project(path)
      if (!is.null(call$name)) subject <- subject$spec(call$name)
      subject$check()$issues
    },
    yamaa_error = function(refusal) {
      if (is.null(rejection(refusal$issues))) stop(refusal) else refusal$issues
    }
  )
  rejected <- rejection(issues)
  if (is.null(rejected)) list(outcome = "accepted") else rejected
}

install_package <- function(source, library_path) {
  options <- c("--no-docs", "--no-byte-compile", "--no-test-load", "--no-staged-install")
  arguments <- c("CMD", "INSTALL", options, "-l", shQuote(c(library_path, source)))
  log <- system2(file.path(R.home("bin"), "R"), arguments, stdout = TRUE, stderr = TRUE)
  if (!is.null(attr(log, "status"))) {
    stop("r/", basename(source), " cannot be installed: ", paste(log, collapse = "\n"))
  }
}

# Evaluates `run` with the source packages under `folder` installed, and afterwards forgets them.
with_bodies <- function(folder, run) {
  sources <- list.dirs(folder, recursive = FALSE)
  sources <- sources[file.exists(file.path(sources, "DESCRIPTION"))]
  if (length(sources) == 0) return(run)
  library_path <- tempfile("bodies")
  dir.create(library_path)
  libraries <- .libPaths()
  on.exit({
    for (name in intersect(dir(library_path), loadedNamespaces())) unloadNamespace(name)
    .libPaths(libraries)
    unlink(library_path, recursive = TRUE)
  })
  .libPaths(c(library_path, libraries))
  for (source in sources) install_package(source, library_path)
  run
}

function(path, call, host_table, op = "run") {
  folder <- if (is.null(call)) character() else file.path(dirname(path), "r")
  tryCatch(
    if (op == "check") check(path, call) else with_bodies(folder, run_steps(path, call, host_table)),
    error = function(error) list(outcome = "error", message = conditionMessage(error))
  )
}
