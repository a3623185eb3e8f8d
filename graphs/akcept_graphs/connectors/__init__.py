"""Customers' systems as tools for the gate: from an OpenAPI spec, an MCP server or a Python class."""
