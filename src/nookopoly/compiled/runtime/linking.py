"""Functions that only compiled code calls. They become machine code only as part of a kernel.

Numba would optimize each with all that it calls and make machine code of it, and then do both again
for every caller. That would double the wait, for code that never runs.
"""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any

from numba.core.codegen import JITCodeLibrary
from numba.core.typing.templates import AbstractTemplate

from nookopoly.compiled.runtime.jit import F, extending, numba

compiler: Any = import_module("numba.core.compiler")
target: Any = import_module("numba.core.registry").cpu_target


def compiled(function: F) -> F:
    """Decorates such a function. It takes its arguments by position."""

    class Typing(AbstractTemplate):
        key = function

        def generic(self, given: Any, named: Any) -> Any:
            return _translated(function, tuple(map(numba.types.unliteral, given))).signature

    def call(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        part = _translated(function, signature.args)
        context.add_linking_libs([part.library])
        return context.call_internal(builder, part.fndesc, signature, values)

    numba.core.typing.templates.infer_global(function, numba.types.Function(Typing))
    extending.lower_builtin(function, numba.types.VarArg(numba.types.Any))(call)
    return function


@cache
def _translated(function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
    flags = compiler.Flags()
    flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
    flags.nrt, flags.error_model, flags.no_rewrites = False, "numpy", True
    library = _Unfinished(target.target_context.codegen(), function.__name__)  # type: ignore[no-untyped-call]
    contexts = target.typing_context, target.target_context
    return compiler.compile_extra(*contexts, function, arguments, None, flags, {}, library)


class _Unfinished(JITCodeLibrary):
    """Code that can be linked into other code, but not run."""

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True
