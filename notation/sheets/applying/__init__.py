"""Turn a `Reading` into draft records. Nothing here guesses: a filled cell needs a role."""
