"""The trackers, and the parts that they share."""
