import os
import subprocess
import sys
from pathlib import Path


def test_real_drags():
    """A drag never drops on the offscreen platform, and a process can have only one."""
    run = subprocess.run(
        [
            sys.executable,
            "-m",
            "pytest",
            "-q",
            "--tb=short",
            Path(__file__).with_name("real_drags.py"),
        ],
        env=os.environ | {"TURNCARD_TEST_PLATFORM": "minimal"},
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert run.returncode == 0, run.stdout + run.stderr
