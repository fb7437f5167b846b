"""Picks out the rows of a roster that name someone, and says why each of the others does not."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from turncard.core.text import Text, joined, msg
from turncard.storage.roster import words
from turncard.storage.roster.layout import Layout

Cells = dict[str, str]

_REPEATED = ("nation", "side", "squadron")


@dataclass(frozen=True, slots=True)
class Remark:
    row: int
    why: Text
    fault: bool = False
    """Whether the row meant something that could not be understood."""

    @property
    def text(self) -> Text:
        return msg("Row {row}: {why}", row=self.row, why=self.why)


def rows_of(
    layout: Layout, traits: Collection[str], remarks: list[Remark]
) -> Iterator[tuple[int, Cells]]:
    """Each row's number and cells, with an empty nation, side or squadron filled from above."""
    header, above = layout.header_row + 1, dict.fromkeys(_REPEATED, "")
    if unused := layout.unused[:20]:
        remarks.append(
            Remark(header, msg("These columns are not used: {names}.", names=joined(unused)))
        )
    headers = _cells(layout, layout.headers)
    for number, row in enumerate(layout.sheet.rows[header:], header + 1):
        if not any(row):
            continue
        cells = _cells(layout, row)
        if remark := _not_a_member(number, row, cells, headers, layout, traits):
            remarks.append(remark)
            continue
        given = {
            name: cells[name] for name in _REPEATED if cells[name].casefold() not in words.DITTO
        }
        above |= given
        has_details = any(cells[name] for name in ("type", "traits", "rating"))
        if cells["name"] or cells["ship"]:
            yield number, defaultdict(str, cells | above)
        elif has_details or not given:
            remarks.append(Remark(number, msg("It has no name."), fault=has_details))
        else:
            heading = msg(
                "“{name}” is taken as a heading for the rows below.", name=joined(given.values())
            )
            remarks.append(Remark(number, heading))


def _cells(layout: Layout, row: list[str]) -> Cells:
    found = {name: "".join(row[at : at + 1]) for name, (at,) in layout.columns.items()}
    return defaultdict(str, {name: " ".join(cell.split()) for name, cell in found.items()})


def _not_a_member(
    number: int,
    row: list[str],
    cells: Cells,
    headers: Cells,
    layout: Layout,
    traits: Collection[str],
) -> Remark | None:
    if all(words.plain(cells[name]) == words.plain(headers[name]) for name in layout.columns):
        return Remark(number, msg("It repeats the header."))
    if words.plain(next(filter(None, row))) in words.TOTALS:
        return Remark(number, msg("It is a total."))
    # An unclosed quote swallows the rows below into one cell, separators and all.
    swallowed = rf"\n[^\n,;\t]*+([,;\t])(?:[^\n]*?\1){{{max(1, len(layout.columns) - 2)}}}"
    if not layout.sheet.name and any(re.search(swallowed, cell[:5000]) for cell in row):
        return Remark(number, msg("A quote is left open."), fault=True)
    if error := next((c for c in cells.values() if re.fullmatch(r"#[A-ZА-Я/0]{3,}[!?]?", c)), None):
        return Remark(number, msg("A cell holds the error {error}.", error=error), fault=True)
    width = max(at for at, cell in enumerate(["?", *layout.headers]) if cell)
    if any(words.plain(cell) in traits for cell in row[width:]):
        return Remark(
            number,
            msg("A trait lies beyond the last column. Put several traits in quotes."),
            fault=True,
        )
    return None
