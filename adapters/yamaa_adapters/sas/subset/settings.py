"""Reads a statement's `name=value` pairs and bare words. Any left unread are unsupported."""

from yamaa_adapters.sas.subset.errors import ProgramError, Unsupported
from yamaa_adapters.sas.subset.parsing import parse
from yamaa_adapters.sas.subset.syntax import DatasetName, Literal

Setting = DatasetName | Literal


class Settings:
    def __init__(self, text: str) -> None:
        pairs: list[tuple[str, Setting]] = parse("settings", text).children
        self.bare = [value for name, value in pairs if not name]
        self.named = {name: value for name, value in pairs if name}

    def flag(self, *spellings: str) -> bool:
        before = len(self.bare)
        self.bare = [word for word in self.bare if text_of(word).lower() not in spellings]
        return len(self.bare) < before

    def text(self, *spellings: str) -> str | None:
        given = [text_of(self.named.pop(name)) for name in spellings if name in self.named]
        return given[-1] if given else None

    def count(self, name: str) -> int | None:
        return count_of(name, self.named.pop(name, None))

    def dataset(self, name: str) -> DatasetName | None:
        return _dataset(self.named.pop(name)) if name in self.named else None

    def datasets(self) -> list[DatasetName]:
        names, self.bare = [_dataset(name) for name in self.bare], []
        return names

    def delimiter(self) -> str | None:
        for name in ("dlm", "delimiter"):
            if isinstance(self.named.get(name), DatasetName):
                raise Unsupported("a delimiter that is not in quotes")
        return self.text("dlm", "delimiter")

    def finish(self, statement: str) -> None:
        if unread := [*(f"{name}=" for name in self.named), *map(text_of, self.bare)]:
            raise Unsupported(f"the option {unread[0].upper()} of {statement}")


def text_of(setting: Setting) -> str:
    if isinstance(setting, Literal):
        return "." if setting.value is None else str(setting.value)
    if setting.options:
        raise Unsupported(f"a list of options after {setting.name}")
    return setting.name


def count_of(option: str, setting: Setting | str | None) -> int | None:
    """Return an option's value as a whole number, or None if it is absent or MAX."""
    match setting:
        case Literal(0) if option in ("firstobs", "lrecl"):
            raise ProgramError(f"{option.upper()}= must be 1 or more")
        case Literal(float(number)) if number >= 0 and number.is_integer():
            return int(number)
        case None:
            return None
        case DatasetName(word) | str(word) if word.lower() == "max" and option != "firstobs":
            return None
    raise ProgramError(f"{option.upper()}= needs a whole number")


def _dataset(setting: Setting) -> DatasetName:
    if isinstance(setting, Literal):
        raise Unsupported("a dataset that is named by a path")
    return setting
