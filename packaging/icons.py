"""The program's icon, in the forms that each system asks for."""

from pathlib import Path

from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from turncard_assets import ICONS
from turncard_gui.qt_start import start_without_display

SOURCE = ICONS / "turncard.svg"


def write_icon(path: Path, size: int) -> None:
    start_without_display()
    image = QImage(size, size, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(SOURCE)).render(painter)
    path.parent.mkdir(parents=True, exist_ok=True)
    if not image.save(str(path)):
        raise OSError(f"Qt could not write {path}")
