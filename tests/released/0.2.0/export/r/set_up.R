# Makes R treat text alike on every machine. Evaluates to whether that worked.

# The user's own UTF-8 locale is the last resort: in a Turkish one, toupper("i") is not "I".
for (locale in c("C.UTF-8", "en_US.UTF-8", "UTF-8")) {
  if (nzchar(suppressWarnings(Sys.setlocale("LC_CTYPE", locale)))) break
}
Sys.setlocale("LC_COLLATE", "C")
Sys.setlocale("LC_TIME", "C")

l10n_info()[["UTF-8"]]
