"""What each command and each verb does. Nothing here has a clock or does I/O."""
