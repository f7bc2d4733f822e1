"""The matrix product that ends each block, where nearly all of a large elimination's time goes.

numpy cannot add a product into a matrix without a temporary, and scipy's wrapper copies a matrix
that is a corner of a larger one; either way takes twice as long as calling BLAS directly.
"""

import ctypes
from collections.abc import Callable
from functools import cache
from importlib import import_module

from gittins_engine.chains.numbers import Numbers

# Below this size the direct call does not repay importing scipy.
DIRECT_FROM = 160


def add_outer_products(matrix: Numbers, columns: Numbers, rows: Numbers) -> None:
    """matrix += columns.T @ rows, for a square `matrix`. Each must have contiguous rows."""
    if len(matrix) < DIRECT_FROM or matrix.dtype.hasobject:
        matrix += columns.T @ rows
        return

    def by_reference(number: int) -> object:
        return ctypes.byref(ctypes.c_int(number))

    def located(array: Numbers) -> tuple[int, object]:
        return array.ctypes.data, by_reference(array.strides[0] // array.itemsize)

    size, depth = by_reference(len(matrix)), by_reference(len(rows))
    one = ctypes.byref(ctypes.c_double(1))
    # BLAS reads arrays column by column, so it is asked for the transpose: rows.T @ columns.
    factors = (*located(rows), *located(columns))
    _dgemm()(b"N", b"T", size, size, depth, one, *factors, one, *located(matrix))


@cache
def _dgemm() -> Callable[..., object]:
    """The dgemm that scipy publishes for compiled extensions. Calls release the GIL."""
    capsule = import_module("scipy.linalg.cython_blas").__pyx_capi__["dgemm"]
    name_of = ctypes.PYFUNCTYPE(ctypes.c_char_p, ctypes.py_object)
    address_of = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)
    name = name_of(("PyCapsule_GetName", ctypes.pythonapi))(capsule)
    address = address_of(("PyCapsule_GetPointer", ctypes.pythonapi))(capsule, name)
    return ctypes.CFUNCTYPE(None, *[ctypes.c_void_p] * 13)(address)
