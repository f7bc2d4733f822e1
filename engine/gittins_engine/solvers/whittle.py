"""Whittle indices of restless arms."""


def whittle_indices() -> None:
    raise NotImplementedError
