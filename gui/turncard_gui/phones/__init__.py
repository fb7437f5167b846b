"""Serves the game to phones. It has no Qt, and it listens but never connects."""
