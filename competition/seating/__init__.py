"""Seat the rounds of an event. The same request always gives the same seating."""
