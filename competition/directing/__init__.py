"""What a director decides about a match, what a table may change, and what a change altered."""
