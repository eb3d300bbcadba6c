"""Once all of a sheet's rows are read, decide who played each hand and what the figures mean."""
