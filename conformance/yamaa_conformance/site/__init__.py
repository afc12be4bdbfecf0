"""Builds the static site: the matrix page, a page for each case, the rules and the conditions."""
