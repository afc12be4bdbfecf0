"""Formats a command line for a report, and hides anything in it that may be a secret."""

import os
import re
import shlex
import shutil
from collections.abc import Sequence

HIDDEN = "***"

_COMMAND_OPTIONS = ("--command", "--batch")
_URL_LOGIN = re.compile(r"(?<=://)[^?#;]*@")
# After `?`, an @ may end a password or be part of a token, so all of such a URL is hidden.
_URL_QUERY = re.compile(r"(://(?=.*[?#;].*@)|://[^?#;]*[?#;]).+", re.DOTALL)
_OPTION_OR_PLACEHOLDER = re.compile(r"-[A-Za-z]|--[a-z][a-z-]*|\{\w+\}")
_ASSIGNMENT = re.compile(r"(--[a-z][a-z-]*|[A-Z_]+)=(.*)", re.DOTALL)


def without_secrets(arguments: Sequence[str]) -> str:
    """Return the arguments as a shell reads them, with HIDDEN for anything that may be secret."""
    words = []
    for previous, word in zip(["", *arguments], arguments, strict=False):
        option, _, value = word.partition("=")
        if previous in _COMMAND_OPTIONS:
            words.append(outline_of_command(word))
        elif option in _COMMAND_OPTIONS and value:
            words.append(f"{option}={outline_of_command(value)}")
        else:
            words.append(_URL_QUERY.sub(rf"\1{HIDDEN}", _URL_LOGIN.sub(f"{HIDDEN}@", word)))
    return shlex.join(words)


def outline_of_command(command: str) -> str:
    """Keep only another program's files and option names, since any value could be a password."""
    try:
        words = shlex.split(command)
    except ValueError:
        return HIDDEN
    return " ".join(
        word if at == 0 and shutil.which(word) else _other_word(word)
        for at, word in enumerate(words)
    )


def _other_word(word: str) -> str:
    if _OPTION_OR_PLACEHOLDER.fullmatch(word) or os.path.isfile(word):
        return word
    if assignment := _ASSIGNMENT.fullmatch(word):
        return f"{assignment[1]}={_other_word(assignment[2])}"
    return HIDDEN
