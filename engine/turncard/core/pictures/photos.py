"""Brings a photo down to what a card needs. Pillow is imported only when there is one."""

import io
import struct
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from turncard.core import limits
from turncard.core.errors import BadInput
from turncard.core.text import msg

if TYPE_CHECKING:
    from PIL.Image import Image

LONGEST_SIDE = 720
"""Pixels: a card's picture is 57 mm wide, so this prints at over 300 dpi."""
LARGEST = 600_000
"""Bytes: more than pure noise takes at that size."""

# SVG is left out, since it can name other files.
FORMATS = ("jpeg", "png", "webp", "bmp", "gif", "tiff")
ENDINGS = (".jpg", ".jpeg", ".png", ".webp", ".bmp", ".gif", ".tif", ".tiff")


def for_a_card(picture: bytes) -> bytes:
    """A small upright JPEG, which also leaves behind where the photo was taken."""
    from PIL import Image, ImageOps

    with _opened(picture) as image:
        image.draft("RGB", (LONGEST_SIDE, LONGEST_SIDE))  # A JPEG is then never whole in memory.
        upright = ImageOps.exif_transpose(image).convert("RGBA")
        upright.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
        flat = Image.new("RGB", upright.size, "white")
        flat.paste(upright, mask=upright)
        flat.save(jpeg := io.BytesIO(), "jpeg", quality=82)
    return jpeg.getvalue()


def no_larger_than_needed(picture: bytes) -> bytes:
    """The very same bytes, if they are small enough already or cannot be read."""
    with suppress(BadInput):
        with _opened(picture) as image:
            small = max(image.size) <= LONGEST_SIDE and len(picture) <= LARGEST
        return picture if small else for_a_card(picture)
    return picture


@contextmanager
def _opened(picture: bytes) -> Iterator["Image"]:
    from PIL import Image

    Image.MAX_IMAGE_PIXELS = limits.PICTURE_PIXELS
    millions = limits.PICTURE_PIXELS // 1_000_000
    too_large = BadInput(msg("The picture is too large: the limit is {n} megapixels.", n=millions))
    try:
        with Image.open(io.BytesIO(picture), formats=FORMATS) as image:
            if image.width * image.height > limits.PICTURE_PIXELS:
                raise too_large
            yield image
    except BadInput:
        raise
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise too_large from None
    except (OSError, ValueError, SyntaxError, EOFError, struct.error):
        raise BadInput(msg("This is not a picture that can be read. JPEG and PNG work.")) from None
