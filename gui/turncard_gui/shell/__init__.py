"""The main window, and all that surrounds a game: menus, files, help and screens."""
