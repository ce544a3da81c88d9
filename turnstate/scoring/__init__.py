"""Match rules, metrics and intervals. Nothing here imports torch."""
