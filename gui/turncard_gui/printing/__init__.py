"""Documents and cards on paper."""
