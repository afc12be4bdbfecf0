"""Decodes the text of a SAS file: its values, names and labels."""

import codecs
from contextlib import suppress

import pyarrow
import pyarrow.compute as pc

from yamaa_conformance.datasets.arrays import without_empty_text
from yamaa_conformance.datasets.fixed_width import Field
from yamaa_conformance.datasets.options import ENCODING_FIX, NeedsOption, ReadOptions
from yamaa_conformance.datasets.table import TEXT, Unreadable

PADDING = b" \0"


class TextDecoder:
    """Decodes the text of one file, and collects the notes on how that file was read."""

    def __init__(self, options: ReadOptions, named: str | None = None) -> None:
        """Use the encoding that the user gave, or else the one that the file names, or UTF-8."""
        self.notes: list[str] = []
        self.encoding = codecs.lookup(named or "utf-8").name
        given = codecs.lookup(options.encoding).name.removesuffix("-sig")
        if given.startswith(("utf-16", "utf-32")):
            self.notes.append(f"--encoding was not used, because SAS files are never {given}.")
        elif options.encoding != ReadOptions.encoding and given != self.encoding:
            self.notes += [f"The file names {named}, but is read as {given}."] if named else []
            self.encoding = given

    def attribute(self, stored: bytes, subject: str) -> str:
        """Decode a name, label or format. Writers cut these by bytes, even inside a character."""
        decoder = codecs.getincrementaldecoder(self.encoding)()
        try:
            text = decoder.decode(stored.rstrip(PADDING))
        except UnicodeError:
            raise NeedsOption(
                f"{subject} is not {self._title}", "--encoding", ENCODING_FIX
            ) from None
        if rest := "".join(f"\\x{byte:02x}" for byte in decoder.getstate()[0]):
            self.notes.append(f"A {self._title} character is cut short in {subject}: {text}{rest}.")
        return text + rest

    def values(self, name: str, field: Field) -> pyarrow.Array:
        """Return the text of each distinct value without its padding, or null if it is blank."""
        count, width = field.values.shape
        buffers = [None, pyarrow.py_buffer(field.values)]
        padded = pyarrow.Array.from_buffers(pyarrow.binary(width), count, buffers)
        unchecked = pc.ascii_rtrim(padded.cast(pyarrow.large_binary()).view(TEXT), PADDING)
        stored = unchecked.view(pyarrow.large_binary())
        if not field.values.all() and (has_nul := pc.match_substring(stored, "\0")).true_count:
            row = field.first_row(has_nul.index(True).as_py())
            raise Unreadable(f"{name} has text after a NUL byte in row {row}", "Remove the NUL.")
        if self.encoding == "utf-8":
            with suppress(pyarrow.ArrowInvalid):
                return without_empty_text(stored.cast(TEXT))
        texts: list[str | None] = []
        for code, value in enumerate(stored.to_pylist()):
            try:
                texts.append(value.decode(self.encoding) or None)
            except UnicodeError:
                raise self._refusal(f"{name} in row {field.first_row(code)}", value) from None
        return pyarrow.array(texts, TEXT)

    def _refusal(self, cell: str, value: bytes) -> NeedsOption:
        cause = f"{cell} is not {self._title}"
        with suppress(UnicodeError):
            codecs.getincrementaldecoder(self.encoding)().decode(value)
            cause += ", or is cut inside a character"
        return NeedsOption(f"{cause} ({repr(value[:200])[1:]})", "--encoding", ENCODING_FIX)

    @property
    def _title(self) -> str:
        return self.encoding.upper()
