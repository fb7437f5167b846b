"""A document as HTML, Markdown or CSV. In each, what users wrote stays text."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from turncard.core.play.blocks import Block, Entry, Heading, Paragraph
from turncard.core.play.log import PRIVATE_MARK, turn_heading
from turncard.core.text import _, language, msg
from turncard.reports.document import Document
from turncard_assets import TEMPLATES

LINE_KINDS = {
    "card": msg("Card"),
    "roll": msg("Dice"),
    "action": msg("Action"),
    "summary": msg("Summary"),
    "event": msg("Event"),
    "ruling": msg("Ruling"),
    "note": msg("Note"),
}


def html(document: Document) -> bytes:
    import jinja2  # It takes 50 ms to import.

    page: jinja2.Template = jinja2.Template(
        (TEMPLATES / "document.html").read_text(encoding="utf-8"),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    blocks = [(type(block).__name__, block) for block in document.blocks]
    return page.render(
        document=document, blocks=blocks, language=language(), mark=PRIVATE_MARK
    ).encode()


def markdown(document: Document) -> bytes:
    lines = [f"# {_inert(document.title)}", "", _inert(document.subtitle)]
    previous: Block | None = None
    under_a_card = False
    for block in document.blocks:
        if not (isinstance(block, Entry) and isinstance(previous, Entry)):
            lines.append("")
            under_a_card = False
        lines += _markdown_lines(block, under_a_card)
        under_a_card = under_a_card or (isinstance(block, Entry) and block.number is not None)
        previous = block
    return "\n".join([*lines, ""]).encode()


def _markdown_lines(block: Block, under_a_card: bool) -> Iterator[str]:
    if isinstance(block, Heading):
        yield f"## {_inert(block.text)}"
    elif isinstance(block, Paragraph):
        yield _inert(block.text)
    elif isinstance(block, Entry):
        text = _inert(block.text) + (f" {PRIVATE_MARK}" if block.private else "")
        indent = "  " if under_a_card else ""
        yield f"- **{block.number}** {text}" if block.number else f"{indent}- {text}"
    else:
        yield f"| {' | '.join(map(_inert, block.headers))} |"
        yield "|" + " --- |" * len(block.headers)
        yield from (f"| {' | '.join(map(_inert, row))} |" for row in block.rows)


def _inert(text: str) -> str:
    text = " ".join(text.split()).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    text = re.sub(r"[\\`*_\[\]#|~$@]|:(?=//)|(?<=www)\.|(?<=\])\(|^[-+=]", r"\\\g<0>", text)
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", text)


def spreadsheet(document: Document) -> bytes:
    header = (_("Turn"), _("Card"), _("Kind"), _("Entry"), _("Secret"), _("Whose copy"), _("Game"))
    rows = (
        (
            turn_heading(entry.turn),
            entry.number or "",
            str(LINE_KINDS[entry.kind]),
            entry.text,
            _("yes") if entry.private else "",
            document.copy,
            document.title,
        )
        for entry in document.entries
    )
    return to_csv([header, *rows])


def to_csv(rows: Iterable[Sequence[object]]) -> bytes:
    """With a BOM, by which Excel knows UTF-8, and with no cell that it would run as a formula."""
    text = io.StringIO()
    csv.writer(text).writerows([_no_formula(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _no_formula(cell: object) -> object:
    # After a semicolon or a line break too: Excel begins a cell there where lists use semicolons.
    if isinstance(cell, str):
        return re.sub(r"(^|[;\n\t])(?=[ \"]*[-=+@＝＋－＠])", r"\1'", cell)
    return cell


WRITERS: dict[str, Callable[[Document], bytes]] = {
    ".html": html,
    ".md": markdown,
    ".csv": spreadsheet,
}
