"""The card-driven turn: a deck built from the forces, drawn one card at a time."""
