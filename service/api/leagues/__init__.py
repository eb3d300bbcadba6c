"""What the routes of a league share."""
