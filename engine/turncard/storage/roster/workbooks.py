"""Reads XLSX and ODS, after making sure that they unpack to something of a sane size."""

import io
import re
import zipfile
import zlib
from xml.etree import ElementTree
from xml.parsers import expat

from turncard.core import limits
from turncard.core.errors import BadInput
from turncard.core.text import msg


def too_many_cells() -> BadInput:
    return BadInput(msg("The table is too large: the limit is {n} cells.", n=limits.ROSTER_CELLS))


def read_workbook(raw: bytes) -> dict[str, list[list[str]]]:
    from python_calamine import CalamineError, CalamineWorkbook

    unreadable = BadInput(
        msg("This is not a spreadsheet that can be read. Save it as XLSX or CSV.")
    )
    try:
        book = CalamineWorkbook.from_filelike(_checked(raw))
        return {
            name: [
                [_text(cell) for cell in row]
                for row in book.get_sheet_by_name(name).to_python(skip_empty_area=False)
            ]
            for name in book.sheet_names
        }
    except BadInput:
        raise
    except (CalamineError, zipfile.BadZipFile, zlib.error, expat.ExpatError, *_BROKEN_ARCHIVE):
        raise unreadable from None


_BROKEN_ARCHIVE = (OSError, EOFError, ValueError, RuntimeError, OverflowError, LookupError)


def _text(cell: object) -> str:
    return str(int(cell)) if isinstance(cell, float) and cell.is_integer() else str(cell)


def _checked(raw: bytes) -> io.BytesIO:
    """The workbook, measured, with its error cells as text: the reader would empty them."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(raw)) as archive, zipfile.ZipFile(copy, "w") as repacked:
        if sum(member.file_size for member in archive.infolist()) > limits.UNPACKED_BYTES:
            megabytes = limits.UNPACKED_BYTES // limits.MEGABYTE
            raise BadInput(msg("The spreadsheet unpacks to over {n} MB.", n=megabytes))
        extent = _Extent()
        for member in archive.infolist():
            # Read to its end, which also proves that it is no longer than it says.
            with archive.open(member) as part:
                content = part.read(member.file_size + 1)
            if member.filename.lower().endswith(".xml") and content:
                parser = expat.ParserCreate()
                parser.StartElementHandler = extent.element
                extent.has_errors = False
                parser.Parse(content, True)
                content = _with_errors_as_text(content) if extent.has_errors else content
            if member.filename not in repacked.NameToInfo:
                repacked.writestr(member.filename, content)
    copy.seek(0)
    return copy


def _with_errors_as_text(sheet: bytes) -> bytes:
    root = ElementTree.fromstring(sheet)
    for cell in root.iterfind(".//{*}c[@t='e']"):
        cell.set("t", "str")
    return bytes(ElementTree.tostring(root, encoding="utf-8"))


class _Extent:
    """Follows how far the filled cells reach. The reader lays out every cell up to the last one,
    so a single value in the far corner of a tiny file would take gigabytes."""

    def __init__(self) -> None:
        self.has_errors = False
        self._earlier_sheets = 0
        self._row = self._column = self._rows = self._columns = 0

    def element(self, tag: str, attributes: dict[str, str]) -> None:
        match tag.rpartition(":")[2]:
            case "sheetData" | "table":
                self._earlier_sheets += self._rows * self._columns
                self._row = self._column = self._rows = self._columns = 0
            case "row" | "table-row":
                step = int(attributes.get("table:number-rows-repeated", 1))
                self._row, self._column = int(attributes.get("r", self._row + step)), 0
            case "c" | "table-cell" | "covered-table-cell":
                self._column += int(attributes.get("table:number-columns-repeated", 1))
                if place := re.fullmatch(r"([A-Z]+)(\d+)", attributes.get("r", "").upper()):
                    self._column, self._row = _column_number(place[1]), int(place[2])
                self.has_errors |= attributes.get("t") == "e"
                if "office:value-type" in attributes:
                    self._filled()
            case "v" | "is":
                self._filled()

    def _filled(self) -> None:
        self._rows, self._columns = max(self._rows, self._row), max(self._columns, self._column)
        if self._earlier_sheets + self._rows * self._columns > limits.ROSTER_CELLS:
            raise too_many_cells()


def _column_number(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**power for power, letter in enumerate(letters[:8][::-1]))
