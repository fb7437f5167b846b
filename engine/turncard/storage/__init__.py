"""Files: games, scenarios and rosters."""
