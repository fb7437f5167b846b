"""Reads a spreadsheet or delimited text as rows of text."""

import csv
import io
import re
from collections.abc import Iterable
from dataclasses import dataclass

from turncard.core import limits
from turncard.core.errors import BadInput
from turncard.core.text import msg
from turncard.storage.roster.workbooks import read_workbook, too_many_cells

ENCODINGS = {
    "utf_8": "utf-8",
    "utf_16": "utf-16",
    "utf_16_le": "utf-16-le",
    "utf_16_be": "utf-16-be",
    "utf_32": "utf-32",
    "cp1252": "windows-1252",
    "cp1251": "windows-1251",
}
"""The candidates, each with the name that users know it by."""

Rows = list[list[str]]


@dataclass(frozen=True, slots=True)
class Sheet:
    """One way to read a file: a workbook's sheet, or its text cut at one separator."""

    rows: Rows
    name: str = ""
    encoding: str = ""


def read_sheets(raw: bytes, encoding: str | None = None) -> list[Sheet]:
    if raw.startswith(b"PK\x03\x04"):
        return [Sheet(_tidied(rows), name) for name, rows in read_workbook(raw).items()]
    if raw.startswith(b"\xd0\xcf\x11\xe0"):
        raise BadInput(msg("This is an old or locked Excel file. Save it as XLSX or CSV."))
    encoding = encoding or _encoding_of(raw)
    try:
        text = raw.decode(encoding)
    except (UnicodeError, LookupError):
        raise BadInput(msg("The file is not text in {encoding}.", encoding=encoding)) from None
    return [Sheet(rows, encoding=encoding) for rows in split_text(text)]


def split_text(text: str) -> list[Rows]:
    """The text cut at each separator that it might use. The headers will tell which is right."""
    text = re.sub(r"\r\n?", "\n", text.lstrip("\ufeff")).rstrip("\x1a")
    separators = [each for each in ",;\t|" if each in text] or [","]
    if declared := re.match(r'"?sep=(.)"?[^\n]*', text, re.IGNORECASE):
        text, separators = text[declared.end() :], [declared[1]]
    if sum(map(text.count, [*separators, "\n"])) > limits.ROSTER_CELLS:
        raise too_many_cells()
    try:
        return [
            _tidied(csv.reader(io.StringIO(text), delimiter=each, skipinitialspace=True))
            for each in separators
        ]
    except (csv.Error, ValueError):
        raise BadInput(
            msg("The text cannot be read as a table. Look for an unclosed quote.")
        ) from None


def _tidied(rows: Iterable[Iterable[str]]) -> Rows:
    return [[_INVISIBLE.sub("", cell).strip() for cell in row] for row in rows]


_INVISIBLE = re.compile("[\u200b-\u200f\u2060\ufeff\u00ad]")


def _encoding_of(raw: bytes) -> str:
    from charset_normalizer import from_bytes

    if not (found := from_bytes(raw, cp_isolation=list(ENCODINGS)).best()):
        raise BadInput(msg("This is not a table in text. Save it as XLSX or CSV."))
    return ENCODINGS[found.encoding]
