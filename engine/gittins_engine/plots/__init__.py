"""Figures of results, on matplotlib. Nothing else in the engine imports it."""

try:
    import matplotlib  # noqa: F401
except ImportError as error:
    raise ImportError(
        'Drawing needs matplotlib: pip install matplotlib, or pip install ".[plots]" in a clone.'
    ) from error
