"""Turns a roster's rows into a scenario, and accounts for every row that it leaves out."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from turncard.cards.forces import HIGHEST_STATUS
from turncard.cards.setup.pack import MAIN, Pack, bundled_pack
from turncard.core import limits
from turncard.core.errors import BadInput
from turncard.core.header import FORMAT
from turncard.core.ids import make_id
from turncard.core.text import Text, joined, msg
from turncard.core.validation import not_one_of
from turncard.naval.scenario import NAVAL, RATING_LIMIT
from turncard.scenarios import Scenario, parse_scenario
from turncard.storage.files import read_bytes
from turncard.storage.roster import words
from turncard.storage.roster.layout import FIELDS, Layout, find_layout, sheets_with_rosters
from turncard.storage.roster.rows import Cells, Remark, rows_of
from turncard.storage.roster.sheets import Sheet, read_sheets


@dataclass(slots=True)
class Roster:
    scenario: Scenario | None = None
    remarks: list[Remark] = field(default_factory=list)


def open_roster(
    path: Path, named: Mapping[str, str], sheet: str | None = None, encoding: str | None = None
) -> Layout:
    sheets = read_sheets(read_bytes(path, limits.ROSTER_BYTES), encoding)
    return find_layout(_chosen(sheets, named, sheet), named)


def _chosen(sheets: list[Sheet], named: Mapping[str, str], name: str | None) -> list[Sheet]:
    if name is not None:
        if name not in (names := [sheet.name for sheet in sheets]):
            raise BadInput(not_one_of(name, names))
        return [sheet for sheet in sheets if sheet.name == name]
    if len(rosters := sheets_with_rosters(sheets, named)) > 1:
        raise BadInput(
            msg("Several sheets hold a roster: {names}. Say which.", names=joined(rosters))
        )
    return sheets


def read_roster(layout: Layout, title: str, pack: Pack | None = None) -> Roster:
    """`title` serves if the file has none above its header. Troops are read in `pack`'s words."""
    layout.check()
    roster = Roster()
    army = _Army(pack or bundled_pack(MAIN))
    reader = army if layout.kind == "army" else _Fleet()
    for row, cells in rows_of(layout, army.traits, roster.remarks):
        reader.row = row
        try:
            roster.remarks += [Remark(row, note) for note in reader.read(cells)]
        except BadInput as error:
            roster.remarks.append(Remark(row, error.message, fault=True))
        if len(reader.ids) > 3 * limits.FORCES:
            raise BadInput(msg("The roster is too long: the limit is {n} rows.", n=limits.FORCES))
    roster.remarks += army.form_commands()
    if reader.parties:
        above = (cell for row in layout.sheet.rows[: layout.header_row] for cell in row if cell)
        header = {"format": FORMAT, "title": next(above, title)[: limits.NAME]}
        roster.scenario = parse_scenario(header | reader.data())
    return roster


Entry = dict[str, Any]


class _Reader:
    def __init__(self) -> None:
        self.row = 0
        self.ids: set[str] = set()
        self.parties: dict[str, dict[str, Any]] = {}

    def entry(self, name: str, **keys: Any) -> dict[str, Any]:
        if len(name) > limits.NAME:
            raise BadInput(msg("This is too long: the limit is {n}.", n=limits.NAME))
        self.ids.add(id := make_id(name, self.ids))
        return {"id": id, "name": name, **keys}

    def group(self, groups: dict[str, dict[str, Any]], name: str, **keys: Any) -> dict[str, Any]:
        """The nation, side or squadron of that name however it is spelt, made if it is new."""
        key = words.plain(name) or name
        if key not in groups:
            groups[key] = self.entry(name, **keys)
        return groups[key]


def _given(cell: str) -> bool:
    return cell.casefold() not in words.NOTHING


def _meaning(cell: str, vocabulary: Mapping[str, str], column: Text) -> str:
    if words.plain(cell) not in vocabulary:
        why = not_one_of(cell[: limits.NAME], list(dict.fromkeys(vocabulary.values())))
        raise BadInput(joined([column, why], ": "))
    return vocabulary[words.plain(cell)]


class _Army(_Reader):
    def __init__(self, pack: Pack) -> None:
        super().__init__()
        self.pack, self.types, self.traits = pack, words.types_in(pack), words.traits_in(pack)
        self._commanded: list[tuple[int, Entry, Entry, str]] = []

    def read(self, cells: Cells) -> list[Text]:
        if not cells["nation"]:
            raise BadInput(msg("It has no nation, and there is none above it."))
        if not _given(cells["type"]):
            raise BadInput(msg("“{name}” has no type.", name=cells["name"][: limits.NAME]))
        kind = _meaning(cells["type"], self.types, FIELDS["type"])
        traits, hidden = self._traits(cells["traits"]), self._flag(cells["hidden"])
        own = [trait for trait in traits if trait in self.pack.traits_of("unit")]
        keys: dict[str, object]
        if kind == "leader":
            keys = {
                "status": self._status(cells["status"])
                if self.pack.has_status or _given(cells["status"])
                else None,
            }
            notes: list[Text] = (
                [msg("A Leader has no traits, so they are left out.")] if own else []
            )
        else:
            keys = {"type": kind, "traits": own}
            ranked = _given(cells["status"]) and words.status(cells["status"]) != 0
            notes = [msg("A unit has no Status, so it is left out.")] if ranked else []
        nation = self.group(self.parties, cells["nation"], leaders=[], units=[])
        player = cells["player"][: limits.NAME] if _given(cells["player"]) else ""
        member = self.entry(cells["name"], hidden=hidden, player=player, **keys)
        if kind != "leader" and _given(cells["leader"]):
            self._commanded.append((self.row, nation, member, cells["leader"]))
        nation["leaders" if kind == "leader" else "units"].append(member)
        national = [trait for trait in traits if trait not in own]
        nation["traits"] = list(dict.fromkeys([*nation.get("traits", ()), *national]))
        return notes

    def form_commands(self) -> Iterator[Remark]:
        """Last of all, since a Leader's row may stand below his units'."""
        for row, nation, unit, name in self._commanded:
            ids = [
                e["id"] for e in nation["leaders"] if words.plain(e["name"]) == words.plain(name)
            ]
            if len(ids) == 1:
                unit["leader"] = ids[0]
            else:
                why = (
                    msg("Its nation has several Leaders called “{name}”, so it is under none.")
                    if ids
                    else msg("Its nation has no Leader called “{name}”, so it is under none.")
                )
                yield Remark(row, why.filled(name=name[: limits.NAME]))

    def data(self) -> dict[str, Any]:
        return {"rules": self.pack.id, "pack": self.pack, "nations": list(self.parties.values())}

    @staticmethod
    def _status(cell: str) -> int:
        if not cell.strip():
            raise BadInput(msg("A Leader needs a Status from 1 to 4."))
        status = words.status(cell)
        if status is None or not 1 <= status <= HIGHEST_STATUS:
            raise BadInput(
                msg(
                    "A Leader needs a Status from 1 to 4, not “{value}”.", value=cell[: limits.NAME]
                )
            )
        return status

    def _traits(self, cell: str) -> list[str]:
        parts = re.split(r"[,;/|+&]| and | и ", cell, flags=re.IGNORECASE) if _given(cell) else []
        traits = []
        for part in filter(words.plain, parts):
            for word in [part] if words.plain(part) in self.traits else part.split():
                traits.append(_meaning(word, self.traits, FIELDS["traits"]))
        return list(dict.fromkeys(traits))

    @staticmethod
    def _flag(cell: str) -> bool:
        if cell in words.TICKS:
            return True
        return _given(cell) and _meaning(cell, words.FLAGS, FIELDS["hidden"]) == "yes"


class _Fleet(_Reader):
    def read(self, cells: Cells) -> list[Text]:
        if not (cells["side"] and cells["squadron"]):
            raise BadInput(msg("It has no side or no squadron, and there is none above it."))
        rating = words.whole_number(cells["rating"])
        if _given(cells["rating"]) and (rating is None or abs(rating) > RATING_LIMIT):
            value = cells["rating"][: limits.NAME]
            raise BadInput(msg("“{value}” is not a rating such as +1, 0 or −2.", value=value))
        side = self.group(self.parties, cells["side"], squadrons={})
        squadron = self.group(side["squadrons"], cells["squadron"], rating=rating or 0, ships=[])
        squadron["ships"].append(self.entry(cells["ship"], rating=rating))
        return []

    def data(self) -> dict[str, Any]:
        sides = [s | {"squadrons": list(s["squadrons"].values())} for s in self.parties.values()]
        return {"rules": NAVAL, "mode": "battle", "sides": sides}
