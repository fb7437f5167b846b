"""Our own art, and the users' photos."""
