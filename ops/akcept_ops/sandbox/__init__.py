"""Stand-ins for the model, a broker and a bank, which the demo and the tests use."""
