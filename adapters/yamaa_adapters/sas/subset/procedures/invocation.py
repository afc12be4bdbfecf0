"""Gives a procedure its options and statements. Any that it leaves unread are unsupported."""

import re
from dataclasses import replace

from yamaa_adapters.sas.subset.data import Dataset
from yamaa_adapters.sas.subset.errors import ProgramError, Unsupported
from yamaa_adapters.sas.subset.parsing import parse
from yamaa_adapters.sas.subset.scope import Scope
from yamaa_adapters.sas.subset.session import Session
from yamaa_adapters.sas.subset.settings import Settings, text_of
from yamaa_adapters.sas.subset.source import Statement, at_line
from yamaa_adapters.sas.subset.syntax import Chain, DatasetName
from yamaa_adapters.sas.subset.where import amend_where


class Invocation:
    def __init__(self, session: Session, heading: Statement, body: list[Statement]) -> None:
        self.session, self.settings = session, Settings(heading.rest)
        self._name = f"PROC {heading.keyword.upper()}"
        self._body = [statement for statement in body if statement.text]

    def statements(self, *words: str) -> list[Statement]:
        """Remove and return all statements with these keywords."""
        taken = [each for each in self._body if re.match(rf"({'|'.join(words)})\b", each.outline)]
        self._body = [each for each in self._body if each not in taken]
        return taken

    def statement(self, word: str) -> str | None:
        """Remove the statement with this keyword, and return the text after the keyword."""
        taken = self.statements(word)
        if len(taken) > 1:
            raise Unsupported(f"a second {word.upper()} in {self._name}", taken[1].line)
        return taken[0].after(len(word)).text if taken else None

    def assignments(self, *words: str) -> Settings:
        """Remove statements such as `getnames=yes`, and return them as options."""
        return Settings(" ".join(each.text for each in self.statements(*words)))

    def data(self) -> tuple[DatasetName, Dataset]:
        """Load the input. Unlike a DATA step, a procedure applies both WHERE and WHERE=."""
        source = self.settings.dataset("data") or self.session.latest()
        if source.name.lower().rpartition(".")[2] == "_all_":
            raise Unsupported("DATA=_ALL_")
        condition = None
        for statement in self.statements("where"):
            with at_line(statement.line):
                condition = amend_where(condition, statement.rest)
        if condition and (option := source.options.get("where")):
            condition = Chain(("and",), (option, condition))
        if condition:
            source = DatasetName(source.name, source.options | {"where": condition})
        return source, self.session.load(source)

    def formatted_data(self) -> tuple[DatasetName, Dataset]:
        """Load the input, and apply the step's FORMAT and LABEL statements to it."""
        source, dataset = self.data()
        scope = Scope(dataset.variables)
        scope.closed = False  # here SAS only warns of a variable that does not exist
        for statement in self.statements("format", "label"):
            with at_line(statement.line):
                if statement.keyword == "label":
                    items = parse("labels", statement.rest).children
                    for name, label in zip(items[::2], items[1::2], strict=True):
                        scope.slot(name).label = text_of(label).rstrip(" ")
                else:
                    self._set_formats(scope, statement.rest)
        slots = zip(dataset.variables, scope.ordinary(), strict=False)
        variables = [replace(each, format=slot.format, label=slot.label) for each, slot in slots]
        return source, Dataset(variables, dataset.rows)

    def _set_formats(self, scope: Scope, text: str) -> None:
        for slots, format in scope.runs(parse("formats", text).children):
            for slot in slots:
                if format:
                    self.session.library.formats.check_format(format)
                    if slot.typed and format.is_text != bool(slot.length):
                        raise ProgramError(f"{slot.name} has a format of the wrong type")
                slot.format = format

    def accept_order(self, *, changes_data: bool) -> None:
        """Accept ORDER= if it is the default, or if it only orders what is printed."""
        if (self.settings.text("order") or "internal").lower() != "internal" and changes_data:
            raise Unsupported("an ORDER= other than INTERNAL, with an output dataset,")

    def accept_work_library(self) -> None:
        if (self.settings.text("library", "lib") or "work").lower() != "work":
            raise Unsupported("a LIBRARY= other than WORK")

    def finish(self) -> None:
        self.settings.finish(self._name)
        if self._body:
            word = self._body[0].text.split()[0][:40].upper()
            raise Unsupported(f"the statement {word} in {self._name}", self._body[0].line)


def split_options(statement: Statement) -> tuple[str, Settings]:
    """Return the text between a statement's keyword and its slash, and the options after that."""
    slash = len(statement.outline.partition("/")[0])
    text, options = statement.text[len(statement.keyword) : slash], statement.text[slash + 1 :]
    return text.strip(), Settings(options)
