"""A stand-in for GigaChat: the real protocol, answered by rules. It is no language model."""

from akcept_ops.sandbox.model.app import create_app

__all__ = ["create_app"]
