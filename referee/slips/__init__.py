"""Find slips of the pen. This package knows no rules: it changes a hand and judges it again."""
