"""A strategy's exact expected cost."""


def evaluate() -> None:
    raise NotImplementedError
