"""On Windows: installs silently, tries the installed program, and uninstalls it.

    py packaging\\smoke_installer.py SETUP

It would replace a Turncard that is installed already, so it stops if there is one.
"""

import os
import subprocess
import sys
import time
import uuid
import winreg
from contextlib import suppress
from pathlib import Path

from smoke import check, smoke
from turncard.storage.folders import data_folder

INSTALLED = Path(os.environ["LOCALAPPDATA"], "Programs", "Turncard")
SHORTCUT = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/Turncard.lnk")


def opens_games() -> str | None:
    with (
        suppress(FileNotFoundError),
        winreg.OpenKey(winreg.HKEY_CURRENT_USER, r"Software\Classes") as classes,
    ):
        kind = winreg.QueryValue(classes, ".turncard")
        return winreg.QueryValue(classes, rf"{kind}\shell\open\command")
    return None


def smoke_installer(setup: Path) -> None:
    check("no Turncard is installed yet", not (INSTALLED / "turncard.exe").exists())
    subprocess.run([setup.absolute(), "/S"], check=True)
    check("the Start menu", SHORTCUT.exists())
    command = f'"{INSTALLED / "turncard-window.exe"}" "%1"'
    check("games open in it", opens_games() == command, opens_games())
    games = [folder / f"{uuid.uuid4()}.turncard" for folder in (data_folder(), INSTALLED)]
    try:
        for game in games:
            game.parent.mkdir(parents=True, exist_ok=True)
            game.touch()
        smoke(INSTALLED / "turncard.exe")
    finally:
        subprocess.run([INSTALLED / "uninstall.exe", "/S"], check=True)
        deadline = time.monotonic() + 60  # It goes on in a copy of itself.
        while opens_games() and time.monotonic() < deadline:
            time.sleep(0.5)
        left = [*INSTALLED.glob("*"), *filter(Path.exists, [games[0], SHORTCUT])]
        for game in games:
            game.unlink(missing_ok=True)
    check(
        "uninstalling leaves the games alone", set(left) == set(games) and not opens_games(), left
    )
    print(f"{setup.name} installs, and uninstalls without the games.")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    smoke_installer(Path(sys.argv[1]))
