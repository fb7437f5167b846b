"""The commands that work on a scenario."""

from pathlib import Path

import click

from turncard import BadInput
from turncard.cards.setup.deck import build_deck
from turncard.cards.setup.warnings import warnings
from turncard.cards.view.visibility import Sight
from turncard.core.text import _, english, joined, msg, nmsg
from turncard.storage.files import blaming
from turncard.storage.scenario_file import find_pack, load_cards
from turncard_gui.cli.output import print_json, print_rows
from turncard_gui.cli.parsing import FILE, as_json, command, on_paper, option
from turncard_gui.qt_start import start_without_display
from turncard_gui.settings import PaperName


@command("deck", msg("List the deck, and why each card is in."))
@click.argument("scenario", type=FILE)
@as_json
def deck(scenario: Path, as_json: bool) -> None:
    loaded = load_cards(scenario)
    sight, found = Sight.before_play(loaded), warnings(loaded)
    entries = [entry for entry in build_deck(loaded, sight.forces).values() if entry.copies]
    if as_json:
        cards = [
            {"id": e.card.id, "copies": e.copies, "reason": english(e.reason)} for e in entries
        ]
        print_json({"cards": cards, "warnings": [english(warning) for warning in found]})
        return
    print(f"{loaded.title}: {nmsg('{n} card', '{n} cards', sum(e.copies for e in entries))}\n")
    print_rows((e.copies, sight.title(e.card), e.card.id, e.reason) for e in entries)
    for warning in found:
        print(_("Warning: {text}", text=warning))


@command("cards", msg("Write the cards to cut out, as a PDF."))
@click.argument("scenario", type=FILE)
@click.argument("out", type=FILE)
@on_paper
@option("--backs", is_flag=True, help=msg("Follow each sheet with its backs, for duplex."))
@option("--save-ink", is_flag=True, help=msg("Outlines in place of solid colour."))
def cards(scenario: Path, out: Path, paper: PaperName, backs: bool, save_ink: bool) -> None:
    loaded = load_cards(scenario)
    if out.suffix.lower() != ".pdf":
        raise BadInput(msg("{path} must end in {endings}.", path=out, endings=".pdf"))
    start_without_display()
    from turncard.cards.view.cutouts import cutouts
    from turncard_gui.printing.card_sheets import CardSheets
    from turncard_gui.printing.pages import save_pdf

    save_pdf(
        CardSheets(loaded.title, cutouts(loaded), loaded.pictures, backs, save_ink), out, paper
    )
    for warning in warnings(loaded):
        click.echo(_("Warning: {text}", text=warning), err=True)


@command("import", msg("Make a scenario from a CSV, TSV, XLSX or ODS roster."))
@click.argument("roster", type=FILE)
@click.argument("scenario", type=FILE)
@option(
    "--column",
    "columns",
    multiple=True,
    metavar="FIELD=HEADER",
    help=msg("Which column holds a field."),
)
@option("--sheet", metavar="NAME", help=msg("Which sheet of a workbook to read."))
@option(
    "--encoding", metavar="NAME", help=msg("The encoding of a text file, if it is guessed wrongly.")
)
@option(
    "--rules", metavar="PACK", help=msg("The pack whose words it uses: an id, or a pack's file.")
)
@option("--skip-bad-rows", is_flag=True, help=msg("Leave out rows that cannot be understood."))
def import_roster(
    roster: Path,
    scenario: Path,
    columns: tuple[str, ...],
    sheet: str | None,
    encoding: str | None,
    rules: str | None,
    skip_bad_rows: bool,
) -> None:
    from turncard.storage.roster.reading import open_roster, read_roster
    from turncard.storage.scenario_writer import save_scenario

    pack = find_pack(rules) if rules else None
    with blaming(roster):
        layout = open_roster(roster, dict(map(_field_and_header, columns)), sheet, encoding)
        read = read_roster(layout, roster.stem, pack)
        faults = [remark.text for remark in read.remarks if remark.fault]
        if faults and not skip_bad_rows:
            advice = msg("Nothing was written. Mend these rows, or pass --skip-bad-rows.")
            raise BadInput(joined([*faults[:20], advice], "\n"))
        if read.scenario is None:
            raise BadInput(msg("The roster is empty."))
    save_scenario(read.scenario, scenario, overwrite=False)
    for remark in read.remarks:
        click.echo(remark.text, err=True)
    if layout.sheet.encoding:
        click.echo(_("The text was read as {encoding}.", encoding=layout.sheet.encoding), err=True)


def _field_and_header(column: str) -> tuple[str, str]:
    field, equals, header = column.partition("=")
    if not equals:
        raise BadInput(msg("“{value}” is not FIELD=HEADER, such as name=Officer.", value=column))
    return field.strip().lower(), header
