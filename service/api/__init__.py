"""The Flask app: routes, bodies, access and the OpenAPI document."""
