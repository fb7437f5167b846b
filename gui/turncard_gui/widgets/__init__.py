"""Small widgets that every screen shares. In all of them, text is plain text."""
