"""The parts of documents that only this system has."""
