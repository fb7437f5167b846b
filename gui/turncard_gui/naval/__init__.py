"""The naval initiative track."""
