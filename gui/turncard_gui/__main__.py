"""The program's entry point. It imports nothing heavy until it has set the scene."""

import gc
import os

COLLECT_AFTER = 20_000
"""New objects. A replay makes very many, none in a circle, and the usual 700 wastes its time."""


def main() -> None:
    # Launch makes many objects and no garbage, so collecting during it is time lost.
    gc.disable()
    gc.set_threshold(COLLECT_AFTER)
    # Or pydantic would search every installed package for plug-ins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    from turncard_gui import cli

    cli.main()


if __name__ == "__main__":
    main()
