"""Standings, ratings and duplicate detection, worked out from verdicts. No I/O."""
