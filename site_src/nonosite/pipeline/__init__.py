"""`nono pictures`: emoji art and a curation folder in, the text catalogue out."""
