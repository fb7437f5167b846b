"""Opens the window."""

from pathlib import Path

from turncard_gui.qt_start import check_for_a_window


def open_window(path: Path | None) -> int:
    check_for_a_window()
    from turncard_gui.app import run

    return run(path)
