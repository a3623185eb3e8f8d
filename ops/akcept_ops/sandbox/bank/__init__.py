"""A stand-in bank and its connector. It moves no money."""
