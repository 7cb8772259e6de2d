"""HTML: templates, Markdown blocks, and the addresses of pages."""
