"""What the model does: the assistant, its runs, checkpoints and connectors."""
