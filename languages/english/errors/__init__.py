"""Messages for refused input. docs/errors.md lists each code with its params."""
