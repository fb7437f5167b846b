"""Saves a document in the form that its file's ending asks for."""

from pathlib import Path

from turncard.core.errors import BadInput
from turncard.core.progress import Progress, quietly
from turncard.core.text import msg
from turncard.reports.document import Document
from turncard.reports.writers import WRITERS
from turncard.storage.files import write_bytes
from turncard_gui.qt_start import start_without_display
from turncard_gui.settings import PaperName


def export_document(
    document: Document, path: Path, paper: PaperName, progress: Progress = quietly
) -> None:
    ending = path.suffix.lower()
    if ending in WRITERS:
        write_bytes(path, WRITERS[ending](document))
    elif ending == ".pdf":
        start_without_display()
        from turncard_gui.printing.pages import save_pdf
        from turncard_gui.printing.typesetting import Typeset

        save_pdf(Typeset(document), path, paper, progress)
    else:
        endings = ", ".join([".pdf", *WRITERS])
        raise BadInput(msg("{path} must end in {endings}.", path=path, endings=endings))
