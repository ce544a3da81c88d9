"""SUMBT (Lee et al., 2019), as the granularity paper runs it."""
