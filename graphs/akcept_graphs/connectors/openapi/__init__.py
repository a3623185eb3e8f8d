"""Tools from an OpenAPI 3 spec."""
