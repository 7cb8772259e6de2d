"""How a site is found and shared: Open Graph tags, their preview images, and the feed."""
