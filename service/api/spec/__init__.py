"""The routes as the OpenAPI document describes them."""
