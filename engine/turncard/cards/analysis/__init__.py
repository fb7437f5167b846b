"""What a deck will do: exact odds, fairness and simulation."""
