"""Documents for one viewer: the turn log and the briefings, and their forms as text."""
