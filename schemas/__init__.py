"""Files in, plain data out: readers, validation, and the JSON form of a verdict."""
