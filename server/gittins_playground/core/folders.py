"""Where the manual, the scripts and the templates are."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
SITE = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parents[1]
"""A wheel has docs, static and templates inside the package; a checkout has them at its top."""
