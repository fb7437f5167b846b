"""The sheets that an umpire takes to the club. Each is for one seat, and in its language."""

from turncard.core.play.blocks import Heading, prose
from turncard.core.play.log import turn_heading
from turncard.core.text import _
from turncard.reports.document import Document, document, house_rules
from turncard.seat import Seat


def own_list(seat: Seat) -> Document:
    """The deck list, or the fleet list."""
    with seat.speaking():
        blocks = [*seat.own_list(), *house_rules(seat, seat.view())]
        return document(seat, str(seat.papers.list_name), blocks)


def roster(seat: Seat) -> Document:
    with seat.speaking():
        return document(seat, _("Roster"), [*prose(seat.about), *seat.papers.forces(seat.view())])


def umpires_sheet(seat: Seat) -> Document:
    with seat.speaking():
        view = seat.view()
        blocks = [*prose(seat.about), *seat.plans(), *seat.papers.forces(view)]
        return document(seat, _("Umpire's sheet"), [*blocks, *house_rules(seat, view)])


def standing(seat: Seat) -> Document:
    with seat.speaking():
        view = seat.view()
        blocks = [
            Heading(turn_heading(view.turn)),
            *seat.papers.standing(view),
            *seat.papers.forces(view),
            *house_rules(seat, view),
        ]
        return document(seat, _("Where the game stands"), blocks)
