"""The routes, a blueprint for each kind."""
