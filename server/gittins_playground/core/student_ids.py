"""The IDs by which a university knows its students."""

import unicodedata


def folded_id(typed: str) -> str:
    """What all the ways of typing one ID have in common. Leading zeros are kept."""
    letters = unicodedata.normalize("NFKC", typed).casefold()
    return "".join(each for each in letters if each.isprintable() and not each.isspace())
