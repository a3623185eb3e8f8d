"""A graph as a customer would write it: a payment register becomes one batch. See docs/batches.md."""
