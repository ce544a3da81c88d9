"""SpanPtr (Xu and Hu, 2018), as the granularity paper runs it."""
