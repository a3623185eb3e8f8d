"""The seeded fault run: `python -m tests.system.faults --help`."""
