"""Real keys in a real window, since a synthesised key has no layout."""

import os
import subprocess
import sys
import time
from contextlib import ExitStack, suppress

import pytest

from tests.games import MONS
from turncard import Session, TurncardError, load_scenario
from turncard_gui.settings import Settings

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It needs an X server.")
Z, T = "52", "28"  # The keys themselves, by their codes, whatever letters they give.


def until(test):
    deadline = time.monotonic() + 30
    while time.monotonic() < deadline:
        with suppress(TurncardError):
            if test():
                return True
        time.sleep(0.05)
    return False


@pytest.mark.parametrize("layouts", ["us,ru", "ru,us", "ru"])
def test_letter_keys_work_in_either_layout(tmp_path, layouts):
    """xdotool types in the first layout, so "ru,us" is the usual pair switched to Russian."""
    Session.create(load_scenario(MONS), path := tmp_path / "game.turncard").close()

    def steps():
        with Session.open(path, read_only=True) as session:
            return session.steps_taken

    with ExitStack() as running:

        def start(*command, **options):
            process = running.enter_context(subprocess.Popen(command, **options))
            running.callback(process.terminate)
            return process

        screen = start(
            "Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", stdout=subprocess.PIPE
        )
        env = os.environ | {
            "DISPLAY": f":{int(screen.stdout.readline())}",
            "QT_QPA_PLATFORM": "xcb",
        }

        def run(*command):
            subprocess.run(command, env=env, check=True, timeout=30)

        run("xdotool", "key", "shift")  # Its keyboard takes a layout only once it has been used.
        run("setxkbmap", layouts)
        start(sys.executable, "-m", "turncard_gui", path, env=env)
        run(
            "xdotool",
            "search",
            "--sync",
            "--onlyvisible",
            "--name",
            "^Turncard$",
            "windowfocus",
            "--sync",
        )
        assert until((tmp_path / ".game.turncard.lock").exists)
        run("xdotool", "key", "--delay", "300", "space", "space")
        assert until(lambda: steps() == 2)
        run("xdotool", "key", f"ctrl+{Z}")
        assert until(lambda: steps() == 1)
        run("xdotool", "key", T)
        assert until(lambda: Settings.load().table_view)
        assert steps() == 1
