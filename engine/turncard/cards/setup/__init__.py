"""What a game is before play: its pack, scenario and deck, and the checks on them."""
