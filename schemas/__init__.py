"""The JSON contract: read plain data into a record, and write a verdict as plain data."""
