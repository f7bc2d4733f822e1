"""Gittins indices of arms with normal rewards."""


def normal_indices() -> None:
    raise NotImplementedError
