"""Finding values in text, and spelling them as the corpus does."""
