"""A scenario's picture, ready to paint."""

from functools import lru_cache

from PySide6.QtCore import QBuffer, QByteArray, QIODevice
from PySide6.QtGui import QImage, QImageReader

from turncard.core.pictures.photos import FORMATS, no_larger_than_needed


@lru_cache(maxsize=64)
def image_of(picture: bytes) -> QImage | None:
    """None for one that cannot be read: its card has the usual art."""
    buffer = QBuffer()
    buffer.setData(QByteArray(no_larger_than_needed(picture)))  # An old game may hold a huge one.
    buffer.open(QIODevice.OpenModeFlag.ReadOnly)
    reader = QImageReader(buffer)
    reader.setAutoTransform(True)
    if bytes(reader.format().data()).decode() not in FORMATS:
        return None
    return None if (image := reader.read()).isNull() else image
