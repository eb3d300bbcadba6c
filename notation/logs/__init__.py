"""Table logs."""
