"""The MkDocs plugin `nonogram` and the `nono` command. Nothing here is a public Python name."""
