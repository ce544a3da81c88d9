"""SOM-DST (Kim et al., 2020), as the granularity paper runs it."""
