"""Why an input is refused. Each code is published, with its params, in docs/errors.md."""
