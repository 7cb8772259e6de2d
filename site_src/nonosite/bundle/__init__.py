"""What a browser downloads besides pages: scripts, styles, Python and the service worker."""
