"""Score sheets and play sheets, as CSV or xlsx."""
