"""Reads a photo upright and small, without ever holding a huge one in memory."""

from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QIODevice, Qt
from PySide6.QtGui import QImage, QImageReader, QImageWriter, QPainter

from turncard import limits
from turncard.errors import BadInput
from turncard.storage.files import blaming, read_bytes
from turncard.text import msg

_LONGEST_SIDE = 720
"""Pixels: a card's picture is 57 mm wide, so this prints at over 300 dpi."""
# SVG is left out, since it can name other files.
_FORMATS = (b"jpeg", b"png", b"webp", b"bmp", b"gif", b"tiff")
ENDINGS = (".jpg", ".jpeg", ".png", ".webp", ".bmp", ".gif", ".tif", ".tiff")


def _decode(picture: bytes) -> QImage:
    buffer = QBuffer()
    buffer.setData(QByteArray(picture))
    buffer.open(QIODevice.OpenModeFlag.ReadOnly)
    reader = QImageReader(buffer)
    unreadable = BadInput(msg("This is not a picture that can be read. JPEG and PNG work."))
    if bytes(reader.format().data()) not in _FORMATS:
        raise unreadable
    reader.setAutoTransform(True)
    size = reader.size()
    if size.width() * size.height() > limits.PICTURE_PIXELS:
        millions = limits.PICTURE_PIXELS // 1_000_000
        raise BadInput(msg("The picture is too large: the limit is {n} megapixels.", n=millions))
    if max(size.width(), size.height()) > _LONGEST_SIDE:
        reader.setScaledSize(
            size.scaled(_LONGEST_SIDE, _LONGEST_SIDE, Qt.AspectRatioMode.KeepAspectRatio)
        )
    image = reader.read()
    if image.isNull():
        raise unreadable
    return image


@lru_cache(maxsize=64)
def image_of(picture: bytes) -> QImage | None:
    """A scenario's picture, or None for one that cannot be read: its card has the usual art."""
    try:
        return _decode(picture)
    except BadInput:
        return None


def take_photo(path: Path) -> bytes:
    """A picture file as a small upright JPEG, which also leaves behind where it was taken."""
    with blaming(path):
        image = _decode(read_bytes(path, limits.PICTURE_BYTES))
    flat = QImage(image.size(), QImage.Format.Format_RGB32)
    flat.fill(Qt.GlobalColor.white)
    with QPainter(flat) as painter:
        painter.drawImage(0, 0, image)
    buffer = QBuffer()
    writer = QImageWriter(buffer, b"jpeg")
    writer.setQuality(82)
    writer.write(flat)
    return bytes(buffer.data().data())
