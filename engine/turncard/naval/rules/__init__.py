"""What each naval command does."""
