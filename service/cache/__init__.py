"""Cache verdicts in Redis or in the embedded store."""
