"""The plugin's settings. Each is an option and an ini key, and the option wins."""

import math
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import pytest

ROOT = "yamaa"
"""The first part of every node id, and the name of the marker."""
ADAPTERS = ("adapter", "command", "batch")
SETTINGS = {
    "adapter": ("NAME", "Run the yamaa cases through this bundled or registered adapter."),
    "command": ("CMD", "Run them through a command that speaks the adapter protocol."),
    "batch": ("CMD", "Run them through a command that is started once per case: 'tool {spec}'."),
    "cases": ("DIR", "A case or a folder of cases, in place of the catalogue."),
    "profile": ("NAME", "Only cases of this profile. May be repeated."),
    "release": ("VERSION", "The release of yamaa to judge the adapter at."),
    "known_failures": ("FILE", "The adapter's known failures. May be repeated."),
    "timeout": ("S", "Seconds for one case (default: 60)."),
    "startup_timeout": ("S", "Seconds for the adapter to start (default: 60)."),
}
_INI_TYPES: dict[str, Literal["args", "linelist"]] = {
    "profile": "args",
    "known_failures": "linelist",
}
_MAX_SECONDS = 86400
# Below the root directory, pytest prints a node id as if it began with a relative path.
_NODE_ID = re.compile(rf"(?:\.\.[/\\])*{ROOT}::(.*)")


def declare(parser: pytest.Parser) -> None:
    group = parser.getgroup(ROOT, "yamaa conformance, as in: pytest --yamaa-adapter=duckdb")
    for name, (metavar, help_text) in SETTINGS.items():
        group.addoption(_option(name), action="append", metavar=metavar, help=help_text)
        parser.addini(
            f"yamaa_{name}", f"Default for {_option(name)}.", _INI_TYPES.get(name, "string")
        )


def take_node_ids(config: pytest.Config) -> list[str]:
    """Remove our node ids from the arguments, where pytest would take them for missing files."""
    matches = {arg: _NODE_ID.fullmatch(str(arg)) for arg in config.args}
    config.args[:] = [arg for arg in config.args if not matches[arg]]
    return [match[1] or "*" for match in matches.values() if match]


@dataclass(frozen=True)
class PluginSettings:
    config: pytest.Config

    def on_command_line(self, *names: str) -> bool:
        return any(self.config.getoption(_option(name)) for name in names)

    def values(self, name: str) -> list[str]:
        if self._is_overridden(name):
            return self.config.getoption(_option(name)) or []
        try:
            value = self.config.getini(f"yamaa_{name}")
        except TypeError as error:  # a TOML value of another type
            raise pytest.UsageError(str(error)) from None
        if isinstance(value, list):
            return value
        return [value] if value else []

    def base_dir(self, name: str) -> Path:
        """Return the folder at which the setting's relative paths start."""
        if self.config.inipath and not self._is_overridden(name):
            return self.config.inipath.parent
        return self.config.invocation_params.dir

    def paths(self, name: str) -> list[Path]:
        return [self.base_dir(name) / Path(value).expanduser() for value in self.values(name)]

    def seconds(self, name: str, default: float) -> float:
        *_, text = default, *self.values(name)
        try:
            seconds = float(text)
        except ValueError:
            seconds = math.nan
        if not 0 < seconds <= _MAX_SECONDS:
            raise pytest.UsageError(
                f"{_option(name)} is {text!r}. Give seconds, above 0 and up to {_MAX_SECONDS}."
            )
        return seconds

    def _is_overridden(self, name: str) -> bool:
        """Return whether an option replaces the ini key. Any adapter option replaces all three."""
        return self.on_command_line(*(ADAPTERS if name in ADAPTERS else [name]))


def _option(name: str) -> str:
    return f"--yamaa-{name.replace('_', '-')}"
