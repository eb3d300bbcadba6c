"""What people write: logs, sheets and workbooks, to and from plain data with places."""
