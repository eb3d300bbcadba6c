"""Slips of the pen. This knows no rules: it proposes other hands, and asks the referee."""
