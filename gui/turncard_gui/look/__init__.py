"""How Turncard looks: colours, type, art, and the one painter of cards."""
