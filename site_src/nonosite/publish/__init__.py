"""What a site publishes, worked out with no knowledge of MkDocs."""
