"""What the five baselines of the granularity paper share."""
