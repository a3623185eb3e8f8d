"""`akcept demo`: the whole product with its stand-ins, on loopback."""
