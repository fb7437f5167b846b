"""What a game in progress is made of, in either system: commands, events and the log."""
