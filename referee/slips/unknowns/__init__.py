"""Handle cards that nobody remembers: try filling them in, and report what holds every time."""
