"""Plays many games through the real engine and reports what the deck does."""
