"""Naval initiative: each ship or squadron rolls, and the scores give the order."""
