"""What one device can do with its games: start, play, get help, list, import and export.

It is synchronous, needs only the standard library, and works over a `Store`.
"""
