"""Trackers of your own, one module each."""
