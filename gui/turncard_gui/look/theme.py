"""Colours and type. Every size on screen is a multiple of the text size."""

from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontInfo, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from turncard_gui.settings import Settings

Role = QPalette.ColorRole


@dataclass(frozen=True, slots=True)
class Theme:
    window: str
    base: str
    button: str
    text: str
    faint: str
    accent: str
    on_accent: str
    warning: str
    felt: str
    on_felt: str = "#f6efdc"
    gold: str = "#f0c75e"


THEMES = {
    "light": Theme(
        "#ece7db",
        "#fbf9f3",
        "#f7f3e9",
        "#221f1a",
        "#655f52",
        "#26614a",
        "#ffffff",
        "#9c2b1f",
        "#21493a",
    ),
    "dark": Theme(
        "#24262a",
        "#1a1c1f",
        "#363a40",
        "#ebe7dd",
        "#a9a79f",
        "#7cc4a2",
        "#10231b",
        "#ff9c8a",
        "#16302a",
    ),
    "contrast": Theme(
        "#000000",
        "#000000",
        "#000000",
        "#ffffff",
        "#ffffff",
        "#ffff00",
        "#000000",
        "#ffff00",
        "#000000",
        "#ffffff",
        "#ffff00",
    ),
}

SERIF = ["Georgia", "DejaVu Serif", "Noto Serif", "Times New Roman"]
_SMALLEST_EM = 13

_theme = THEMES["light"]
_em = _SMALLEST_EM
_animate = True


def theme() -> Theme:
    return _theme


def animates() -> bool:
    return _animate


def em(multiple: float = 1) -> int:
    return round(_em * multiple)


def font(scale: float = 1, bold: bool = False, serif: bool = False) -> QFont:
    made = QFont(QApplication.font())
    if serif:
        made.setFamilies(SERIF)
    made.setPixelSize(max(1, em(scale)))
    made.setBold(bold)
    return made


def apply(settings: Settings) -> None:
    """Windows made after this have the look that the settings ask for."""
    global _theme, _em, _animate
    name: str = settings.theme
    if name == "system":
        dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        name = "dark" if dark else "light"
    system = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
    _theme, _animate = THEMES[name], settings.animate
    _em = round(max(_SMALLEST_EM, QFontInfo(system).pixelSize()) * settings.text_size / 100)
    system.setPixelSize(_em)
    QApplication.setFont(system)
    QApplication.setPalette(_palette(_theme))


def _palette(colours: Theme) -> QPalette:
    palette = QPalette(QColor(colours.button), QColor(colours.window))
    for roles, colour in (
        ((Role.WindowText, Role.Text, Role.ButtonText, Role.ToolTipText), colours.text),
        ((Role.Base, Role.ToolTipBase), colours.base),
        ((Role.AlternateBase,), colours.window),
        ((Role.PlaceholderText,), colours.faint),
        ((Role.Highlight, Role.Link, Role.Accent), colours.accent),
        ((Role.HighlightedText,), colours.on_accent),
    ):
        for role in roles:
            palette.setColor(role, QColor(colour))
    for role in (Role.WindowText, Role.Text, Role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor("#8c8a84"))
    return palette


def ink_on(background: str) -> str:
    """Black or white, whichever reads better on a colour that the user chose."""
    colour = QColor(background)
    brightness = 0.299 * colour.redF() + 0.587 * colour.greenF() + 0.114 * colour.blueF()
    return "#111111" if brightness > 0.58 else "#ffffff"


def blend(colour: str, other: str, share: float) -> QColor:
    """`colour` with that share of `other` in it."""
    a, b = QColor(colour), QColor(other)
    channels = ((a.red(), b.red()), (a.green(), b.green()), (a.blue(), b.blue()))
    red, green, blue = (round(x + (y - x) * share) for x, y in channels)
    return QColor(red, green, blue)
