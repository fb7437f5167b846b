"""Makes the Windows installer from the Windows bundle. NSIS does it on Windows or on Linux."""

import os
import shutil
import subprocess
from importlib.metadata import version
from pathlib import Path

from icons import write_banner

HERE = Path(__file__).resolve().parent
WORK = HERE.parent / "build"


def find_nsis() -> str | None:
    usual = os.path.expandvars(r"%ProgramFiles(x86)%\NSIS")
    return shutil.which("makensis") or shutil.which("makensis", path=usual)


def build_installer(bundle: Path) -> Path:
    setup = bundle.parent / f"turncard-{version('turncard')}-setup.exe"
    write_banner(banner := WORK / "banner.bmp")
    values = {
        "VERSION": version("turncard"),
        "FILES": bundle / "*",
        "ICON": WORK / "turncard.ico",
        "BANNER": banner,
        "SETUP": setup,
    }
    defines = (f"-D{name}={value}" for name, value in values.items())
    subprocess.run(
        [
            find_nsis() or "makensis",
            "-V2",
            "-WX",
            "-INPUTCHARSET",
            "UTF8",
            *defines,
            HERE / "turncard.nsi",
        ],
        check=True,
    )
    print(f"{setup}: {setup.stat().st_size / 2**20:.0f} MiB")
    return setup
