"""A stand-in broker and its connector. It trades on no exchange."""
