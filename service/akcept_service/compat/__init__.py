"""Other programs' protocols over the functions that the native API uses. None of them can sign."""
