"""Propose slips that the scorer may have made, and keep the repairs that remove a finding."""
