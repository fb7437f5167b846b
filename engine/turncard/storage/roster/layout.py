"""Finds the header row of a roster, and which column holds which field."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from turncard.core.errors import BadInput, with_hint
from turncard.core.text import joined, msg
from turncard.core.validation import not_one_of
from turncard.storage.roster.sheets import Sheet
from turncard.storage.roster.words import ARMY_HEADERS, FLEET_HEADERS, plain

RosterKind = Literal["army", "fleet"]

HEADERS: dict[RosterKind, Mapping[str, tuple[str, ...]]] = {
    "army": ARMY_HEADERS,
    "fleet": FLEET_HEADERS,
}
FIELDS = {
    "nation": msg("Nation"),
    "name": msg("Name"),
    "type": msg("Type"),
    "status": msg("Status"),
    "traits": msg("Traits"),
    "hidden": msg("Hidden at the start"),
    "player": msg("Player"),
    "leader": msg("Leader"),
    "side": msg("Side"),
    "squadron": msg("Squadron"),
    "ship": msg("Ship"),
    "rating": msg("Rating"),
}
_NEEDED: dict[RosterKind, tuple[str, ...]] = {
    "army": ("nation", "name", "type"),
    "fleet": ("side", "squadron", "ship"),
}
_ROWS_SEARCHED = 100


@dataclass(frozen=True, slots=True)
class Layout:
    sheet: Sheet
    kind: RosterKind
    header_row: int
    columns: Mapping[str, tuple[int, ...]]
    """For each field that was found, the columns with an equal claim to it."""

    @property
    def headers(self) -> list[str]:
        return self.sheet.rows[self.header_row]

    @property
    def missing(self) -> list[str]:
        return [field for field in _NEEDED[self.kind] if field not in self.columns]

    @property
    def unused(self) -> list[str]:
        used = {at for columns in self.columns.values() for at in columns}
        return [cell for at, cell in enumerate(self.headers) if cell and at not in used]

    def check(self) -> None:
        """Raises BadInput unless every needed field has exactly one column."""
        row, headers = (
            self.header_row + 1,
            joined(f"“{cell}”" for cell in self.headers[:20] if cell),
        )
        if self.missing:
            raise BadInput(
                msg(
                    "No column was found for: {fields}. Row {row} has {headers}. "
                    "Rename the headers, or say which column is which.",
                    fields=", ".join(self.missing),
                    row=row,
                    headers=headers,
                )
            )
        for field, columns in self.columns.items():
            if len(columns) > 1:
                raise BadInput(
                    msg(
                        "Row {row}: columns {columns} could each be “{field}”. Say which.",
                        row=row,
                        columns=joined(f"{at + 1} (“{self.headers[at]}”)" for at in columns),
                        field=field,
                    )
                )


def find_layout(sheets: Sequence[Sheet], named: Mapping[str, str]) -> Layout:
    """The likeliest header row in any reading of the file. `named` maps fields to headers."""
    for field in named:
        if field not in FIELDS:
            raise BadInput(not_one_of(field, list(FIELDS)))
    found = [
        layout_at(sheet, kind, at, named)
        for sheet in sheets
        for at, row in enumerate(sheet.rows[:_ROWS_SEARCHED])
        if any(row)
        for kind in HEADERS
    ]
    if not found:
        raise BadInput(msg("The roster is empty."))
    best = max(found, key=_likelihood)
    for header in named.values():
        if plain(header) not in map(plain, best.headers) and not _numbered(header, best.headers):
            unknown = msg("There is no column “{header}”.", header=header)
            raise BadInput(with_hint(unknown, header, best.headers))
    return best


def sheets_with_rosters(sheets: Sequence[Sheet], named: Mapping[str, str]) -> list[str]:
    names = []
    for sheet in sheets:
        with suppress(BadInput):
            if sheet.name and not find_layout([sheet], named).missing:
                names.append(sheet.name)
    return names


def _likelihood(layout: Layout) -> tuple[bool, int, int]:
    # With no header known, the first of the widest rows is the best place to start mapping from.
    width = 0 if len(layout.columns) > 1 else sum(map(bool, layout.headers))
    return not layout.missing, len(layout.columns) if len(layout.columns) > 1 else 0, width


def _numbered(header: str, cells: Sequence[str]) -> tuple[int, ...]:
    """A column may be named by its number, from 1, where its header will not do."""
    return tuple(at for at in range(len(cells)) if header.strip() == str(at + 1))


def layout_at(sheet: Sheet, kind: RosterKind, at: int, named: Mapping[str, str]) -> Layout:
    cells = [plain(cell) for cell in sheet.rows[at]]
    claimed = {plain(header) for field, header in named.items() if field in HEADERS[kind]}
    columns = {}
    for field, ranks in HEADERS[kind].items():
        choices = (
            [{plain(named[field])}]
            if field in named
            else [{plain(word) for word in rank.split(",")} - claimed for rank in ranks]
        )
        matches = (tuple(n for n, cell in enumerate(cells) if cell in words) for words in choices)
        if match := next(filter(None, matches), None) or _numbered(named.get(field, ""), cells):
            columns[field] = match
    return Layout(sheet, kind, at, columns)
