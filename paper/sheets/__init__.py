"""What a sheet has and where. Printing and reading both build on this, so they always agree."""
