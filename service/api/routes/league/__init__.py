"""The routes under /v1/leagues, and the HTTP helpers that they share."""
