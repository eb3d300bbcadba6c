"""The routes of one match in a league."""
