"""Renders the templates in templates/. Every value is escaped."""

import re
from functools import cache
from typing import Any

import jinja2
from markupsafe import Markup, escape

from yamaa_conformance.releases import releases_in
from yamaa_conformance.support.wording import plural


def render(template: str, **values: Any) -> str:
    return _environment().get_template(template).render(values)


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("yamaa_conformance.support"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals.update(plural=plural, releases_in=releases_in)
    environment.filters["with_code"] = _with_code
    return environment


def _with_code(text: str) -> Markup:
    """Escape the text, and turn names in backticks into code, as Markdown does."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text)))
