"""Propose the slips that a scribe may have made, and keep those that remove a finding."""
