"""Keeps results on disk as they come, so that an interrupted measurement can resume."""

import json
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import Any


class Journal(dict[str, dict[str, Any]]):
    """A file of JSON lines, each a key and its facts. The last line of a key counts."""

    def __init__(self, path: Path) -> None:
        self._path, self._lock = path, Lock()
        path.touch()
        with path.open(encoding="ascii") as lines:
            for line in lines:
                with suppress(ValueError):  # a line that an interruption cut short
                    self.update([json.loads(line)])

    def add(self, key: str, **facts: object) -> None:
        with self._lock, self._path.open("a", encoding="ascii") as file:
            file.write("\n" + json.dumps([key, facts]))
            self[key] = facts
