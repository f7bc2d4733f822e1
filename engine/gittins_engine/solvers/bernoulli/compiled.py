"""The backward pass, compiled. Importing numba is slow, so only long work does."""

from gittins_engine.compiling import compiled
from gittins_engine.solvers.bernoulli import sweep as source

sweep = compiled(source.sweep, fastmath={"contract"}, error_model="numpy")
