"""Reads users' YAML and the suite's own JSON into models, with errors that name the place."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from yamaa_conformance.errors import CannotRun, explain, refuse_newer_format

MAX_BYTES = 8 * 2**20
MAX_DEPTH = 100
MAX_REPEATED = 2**20  # characters that aliases expand to

_NUMBER = re.compile(r"[-+]?(\.[0-9]+|[0-9]{1,400}(\.[0-9]*)?)([eE][-+]?[0-9]+)?")
_WORDS = {
    **dict.fromkeys(["", "~", "null", "Null", "NULL"]),
    **dict.fromkeys(["true", "True", "TRUE"], True),
    **dict.fromkeys(["false", "False", "FALSE"], False),
}


class Document(BaseModel):
    """A model of a file that users write. A misspelt key is an error, never a silent default."""

    model_config = ConfigDict(frozen=True, extra="forbid")


ModelT = TypeVar("ModelT", bound=BaseModel)


class _TextLoader(yaml.CBaseLoader):
    """Keeps every scalar as text: PyYAML's YAML 1.1 would turn a column named NO into False."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        mapping = super().construct_mapping(node, deep)
        if len(mapping) < len(node.value):
            raise yaml.MarkedYAMLError(problem="a key is repeated", problem_mark=node.start_mark)
        return mapping


class _TypedLoader(_TextLoader):
    """Reads null, truth values and decimal numbers as YAML 1.2 does."""

    def construct_scalar(self, node: Any) -> Any:
        text = super().construct_scalar(node)
        if node.style:
            return text
        if _NUMBER.fullmatch(text):
            return int(text) if text.lstrip("+-").isdecimal() else float(text)
        return _WORDS.get(text, text)


def read_yaml(path: Path, *, typed: bool = False) -> Any:
    """Return the file's content as dicts, lists and text, or with the types of its scalars."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise CannotRun(f"{path} is larger than {MAX_BYTES >> 20} MB; split it.")
        text = path.read_text(encoding="utf-8-sig")
        # libyaml builds nodes recursively and would overflow its stack, so look before loading.
        if "*" in text or sum(map(text.count, "[{:-?")) > MAX_DEPTH:
            _check_limits(path, yaml.parse(text, _TextLoader))
        return yaml.load(text, _TypedLoader if typed else _TextLoader)
    except OSError as error:
        raise CannotRun(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise CannotRun(f"{path} is not UTF-8; save it with that encoding.") from None
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise CannotRun(f"{path}{line}: {error.problem}. Fix the YAML there.") from None
    except yaml.YAMLError:
        raise CannotRun(f"{path} holds control characters; save it as plain UTF-8.") from None


def read_document(path: Path, model: type[ModelT], *, typed: bool = False) -> ModelT:
    content = read_yaml(path, typed=typed) or {}
    if not isinstance(content, dict):
        raise CannotRun(f"{path} must hold `key: value` lines ({', '.join(model.model_fields)}).")
    try:
        return model.model_validate(content)
    except ValidationError as error:
        refuse_newer_format(path, error)
        raise CannotRun(f"{path}: {explain(error)}.") from None


def read_stored(path: Path, model: type[ModelT], kind: str, fix: str) -> ModelT:
    """Read a JSON file that the suite wrote. `kind` and `fix` go into the error if it is bad."""
    try:
        return model.model_validate_json(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise CannotRun(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        cause = "it is not UTF-8"
    except ValidationError as error:
        refuse_newer_format(path, error)
        cause = explain(error)
    raise CannotRun(f"{path} is not {kind} ({cause}). {fix}")


def _check_limits(path: Path, events: Iterator[Any]) -> None:
    """Raise if the YAML is too large or too deep once its aliases are expanded."""
    anchored: dict[str | None, tuple[int, int]] = {}
    repeated = 0

    def height_of(start: Any, room: int) -> int:
        nonlocal repeated
        before, end, height = repeated, start, 0
        if isinstance(start, yaml.AliasEvent):
            size, height = anchored.get(start.anchor, (0, 0))
            repeated += size
        elif isinstance(start, yaml.CollectionStartEvent):
            height = 1
            while room and not isinstance(end := next(events), yaml.CollectionEndEvent):
                height = max(height, 1 + height_of(end, room - 1))
        if height > room:
            raise CannotRun(f"{path} is nested more than {MAX_DEPTH} levels deep; flatten it.")
        if repeated > MAX_REPEATED:
            raise CannotRun(f"{path}: aliases repeat more than {MAX_REPEATED >> 20} MB; use fewer.")
        if start.anchor and not isinstance(start, yaml.AliasEvent):
            written = end.end_mark.index - start.start_mark.index
            anchored[start.anchor] = written + repeated - before, height
        return height

    for event in events:
        if isinstance(event, yaml.NodeEvent):
            height_of(event, MAX_DEPTH)
