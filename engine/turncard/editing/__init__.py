"""The builder's edits that both systems share. Each result is still to be checked."""
