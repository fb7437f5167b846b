"""The windows that menu items open."""
