# The suffix shows in every report, and makes `certify` and the tracked record refuse this package.
yamaa_info <- function() {
  list(version = paste0(utils::packageVersion("yamaa"), "+stand-in"), host = "r")
}

yamaa_spec <- function(path) {
  list(check = function() ask("check_spec", path), run = function() as_result(ask("run_spec", path)))
}

yamaa_project <- function(path) {
  list(
    spec = function(name) {
      list(
        check = function() ask("check_project", path, name),
        run = function() as_result(ask("run_named", path, name))
      )
    },
    check = function() ask("check_project", path, NULL),
    run = function(section = NULL) as_result(ask("run_project", path, section)),
    submission = function(section = NULL, created = NULL) {
      as_result(ask("submit", path, section, created))
    }
  )
}

# Unlike the real package, this one can save only its latest result.
as_result <- function(derived) {
  result <- new.env()
  result$status <- derived$status
  result$issues <- derived$issues
  result$save <- function() invisible(ask("save"))
  makeActiveBinding("output", env = result, function() {
    if (isTRUE(derived$beyond_r)) refuse("an int beyond 2^53, or a NUL, has no R value", derived$issues[0, ])
    derived$output
  })
  lockEnvironment(result, bindings = TRUE)
  result
}

# In 0.6.2, an error's `issues` may be NULL.
refuse <- function(message, issues) {
  if (nrow(issues) == 0) issues <- NULL
  stop(errorCondition(message, issues = issues, class = "yamaa_error", call = NULL))
}
