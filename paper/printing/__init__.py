"""Draw sheets as a PDF."""
