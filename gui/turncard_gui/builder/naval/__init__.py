"""The Build tab's pages for a naval scenario."""
