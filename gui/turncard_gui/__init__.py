"""Turncard's front ends: the window and the command line."""

import sys

# Enums by their full names alone. To forgive `Qt.AlignLeft`, PySide would search a class's enums
# whenever an attribute is not found at once. It reads this when it is first imported.
_NEW_ENUM, _NO_FAKESHORTCUT = 0x01, 0x10
vars(sys)["pyside6_option_python_enum"] = _NEW_ENUM | _NO_FAKESHORTCUT
