"""The JSON contract: plain data to a record, and a verdict to plain data."""
