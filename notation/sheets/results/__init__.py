"""Settle what a sheet's rows mean, once all are read: who played, and what the figures are."""
