"""Pictures for cards, put together from a kit of SVG parts."""
