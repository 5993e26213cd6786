"""Where a solution's imports are found: in the standard library, beside it, or installed."""

from __future__ import annotations

import builtins
import sys

from failures import DRIVER_FOLDER, is_learners

TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
    from types import ModuleType
    from typing import Any

# The standard library tries these, and does without them.
OF_OTHER_SYSTEMS = ("org", "nt", "msvcrt", "winreg", "_winapi", "_wmi")


class InstalledPackages:
    """Python is started without `site`, which can take longer than the cases do.

    This runs it for the first import that needs it.
    """

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        if path is not None or name in OF_OTHER_SYSTEMS:
            return None
        sys.meta_path.remove(self)
        import site
        from importlib.util import find_spec

        site.main()
        return find_spec(name)


def add_package(name: str, folders: list[str]) -> None:
    package = sys.modules[name] = type(sys)(name)
    package.__path__ = folders


def package_around(folder: str, depth: int) -> str:
    """Makes the packages that a relative import with `depth` dots needs, and names the last."""
    names: list[str] = []
    for steps_up in reversed(range(depth)):
        names.append("__package__")
        add_package(".".join(names), [folder + "/.." * steps_up])
    return ".".join(names)


def prefer_local(names: list[str], folders: list[str]) -> None:
    """The learner's files get their own `queue` or `copy`, and the standard library keeps its."""
    usual_import = builtins.__import__
    add_package("__local__", folders)

    def local_import(
        name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> ModuleType:
        importer = (globals or {}).get("__file__") or ""
        if level == 0 and name.partition(".")[0] in names and is_learners(importer):
            return usual_import(name, {"__package__": "__local__"}, None, fromlist, 1)
        return usual_import(name, globals, locals, fromlist, level)

    builtins.__import__ = local_import


def hide_own_modules() -> None:
    """The learner may have a `loader` or a `reader` too."""
    sys.path[:] = [folder for folder in sys.path if folder != DRIVER_FOLDER]
    for name, module in list(sys.modules.items()):
        path = getattr(module, "__file__", None) or ""
        if name != "__main__" and path.startswith(DRIVER_FOLDER):
            del sys.modules[name]
