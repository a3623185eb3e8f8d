"""Evals: sets of cases, played against the configured model with writes stopped at the proposal."""
