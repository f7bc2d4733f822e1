"""The types of the fields that many requests have."""

from typing import Annotated

from pydantic import Field, StrictInt

Word = Annotated[str, Field(max_length=80, pattern=r"^[^\x00]*$")]
"""Any short text."""
Name = Annotated[str, Field(max_length=80, pattern=r"^[\w-]+$")]
"""The name of something that the server has, such as a game or a board."""
Natural = Annotated[StrictInt, Field(ge=0, le=2**53)]
"""A whole number that JavaScript holds exactly, such as a seed."""
