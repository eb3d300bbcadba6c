"""The cells of xlsx, ods and xls files, as text."""
