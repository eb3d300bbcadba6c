"""The routes, with a blueprint for each group."""
