"""Decides what `breakpoint()` and `pdb.set_trace()` do."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

DEBUGGERS = ("pdb", "ipdb", "pudb")


def pass_over(*_arguments: object, **_options: object) -> None:
    """Nobody is there to give commands."""


def redirect(hook: Callable[..., None], uses_set_trace: bool) -> None:
    sys.breakpointhook = hook
    # It is slow to import.
    if uses_set_trace:
        import pdb  # noqa: T100

        vars(pdb).update(set_trace=hook)
        sys.modules.update(dict.fromkeys(DEBUGGERS, pdb))
