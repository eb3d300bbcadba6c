"""Convert logs, sheets and workbooks to and from plain data, noting each part's line or cell."""
