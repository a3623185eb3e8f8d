"""What holds whatever the model does: sealing, storage, audit, identity and the gate."""
