"""Cards to cut out: nine to a page, each exactly 63 by 88 mm."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QLineF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPen

from turncard.cards.view.models import Face
from turncard.core.progress import Progress
from turncard.core.text import _
from turncard_gui.look.card_painter import HEIGHT, WIDTH, Pictures, paint_back, paint_face
from turncard_gui.look.lettering import write
from turncard_gui.printing.pages import Page

_ACROSS = _DOWN = 3
_MARK, _GAP = 40, 10


class CardSheets:
    def __init__(
        self, title: str, faces: Sequence[Face], pictures: Pictures, backs: bool, save_ink: bool
    ) -> None:
        self.title = title
        self._faces, self._pictures = faces, pictures
        self._backs, self._save_ink = backs, save_ink

    def pages(self, size: QSizeF, progress: Progress) -> Sequence[Page]:
        each = _ACROSS * _DOWN
        sheets = [self._faces[at : at + each] for at in range(0, len(self._faces), each)] or [[]]
        return [
            partial(self._paint, size, faces, number, len(sheets), back)
            for number, faces in enumerate(sheets, 1)
            for back in ((False, True) if self._backs else (False,))
        ]

    def _paint(
        self,
        size: QSizeF,
        faces: Sequence[Face],
        number: int,
        count: int,
        back: bool,
        painter: QPainter,
    ) -> None:
        # In the very middle, so that the backs fall on the fronts when the sheet is turned over.
        block = QRectF(0, 0, _ACROSS * WIDTH, _DOWN * HEIGHT)
        block.moveTo((size.width() - block.width()) / 2, (size.height() - block.height()) / 2)
        for place, face in enumerate(faces):
            down, along = divmod(place, _ACROSS)
            along = _ACROSS - 1 - along if back else along
            box = QRectF(block.left() + along * WIDTH, block.top() + down * HEIGHT, WIDTH, HEIGHT)
            if back:
                paint_back(painter, box, self._save_ink)
            else:
                picture = self._pictures.get(face.photo or "")
                paint_face(painter, box, face, picture, save_ink=self._save_ink)
        if not back:
            _cut_marks(painter, block)
            note = _(
                "The umpire's copy · Sheet {n} of {count} · Print at 100%", n=number, count=count
            )
            between_marks = QRectF(block.left() + 10, block.bottom() + 4, WIDTH - 20, 30)
            write(painter, between_marks, self.title, 22, "#000000", serif=False)
            write(painter, between_marks.translated(WIDTH, 0), note, 22, "#000000", serif=False)


def _cut_marks(painter: QPainter, block: QRectF) -> None:
    painter.setPen(QPen(QColor("black"), 1.5))
    for x in (block.left() + n * WIDTH for n in range(_ACROSS + 1)):
        painter.drawLine(QLineF(x, block.top() - _GAP, x, block.top() - _GAP - _MARK))
        painter.drawLine(QLineF(x, block.bottom() + _GAP, x, block.bottom() + _GAP + _MARK))
        # Crosses at the corners, which are still there when the first cuts have taken the margins.
        for y in (block.top() + n * HEIGHT for n in range(_DOWN + 1)):
            painter.drawLines([QLineF(x - _GAP, y, x + _GAP, y), QLineF(x, y - _GAP, x, y + _GAP)])
    for y in (block.top() + n * HEIGHT for n in range(_DOWN + 1)):
        painter.drawLine(QLineF(block.left() - _GAP, y, block.left() - _GAP - _MARK, y))
        painter.drawLine(QLineF(block.right() + _GAP, y, block.right() + _GAP + _MARK, y))
