"""Running Akcept: the command line, configuration, wiring and the sandbox."""
