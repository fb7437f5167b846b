"""What a viewer sees of a naval game, as views, captions, log lines and sheets to print."""
