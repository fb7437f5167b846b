"""What both systems stand on: models, text, errors, chance, limits and the System interface."""
