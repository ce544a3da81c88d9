"""BERT-DST (Chao and Lane, 2019), as the granularity paper runs it."""
