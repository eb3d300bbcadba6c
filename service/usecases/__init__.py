"""What the routes and the command line both do: read, check, repair and rank."""
