"""HTTP itself: middleware, limits, errors and the shapes of requests."""
