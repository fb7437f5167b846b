"""The bundle's entry point."""

import multiprocessing

from turncard_gui.__main__ import main

multiprocessing.freeze_support()  # The simulator's workers are this program, started again.
main()
