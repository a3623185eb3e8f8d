"""An integrator's tools: drafting a connector's settings, and proving a connector under faults."""
