"""Write a repaired hand into the text that it was read from, and change nothing else."""
