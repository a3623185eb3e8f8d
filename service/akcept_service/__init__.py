"""HTTP: the API, the portal and the adapters."""
