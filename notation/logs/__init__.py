"""Read and write logs, the plain-text records that are kept at the table."""
