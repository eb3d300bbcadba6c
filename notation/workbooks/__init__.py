"""Read the cells of xlsx, ods and xls files as text."""
