"""The editors of a card scenario."""
