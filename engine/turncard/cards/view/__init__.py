"""What each viewer may know, as views, captions, log lines and sheets to print."""
