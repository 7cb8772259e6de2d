"""The only package that knows MkDocs and Material."""
