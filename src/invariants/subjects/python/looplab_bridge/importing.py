"""Imports the user's file as their own program would: with its siblings, or inside its package."""

from __future__ import annotations

import ast
import importlib
import importlib.util
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.machinery import ModuleSpec, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType

from gymnasium.error import DependencyNotInstalled

from .errors import Refusal, describe_error

OLD_GYM = (
    "The checker is for Gymnasium, which took over from gym. Write `import gymnasium as gym`, have "
    "reset return (observation, info), and split step's done into terminated and truncated."
)
GUARD = 'Put what only a script should do under `if __name__ == "__main__":`.'
NOT_INSTALLED = (ImportError, DependencyNotInstalled)


@contextmanager
def importing(what: str) -> Iterator[None]:
    """Turns whatever an import raises into a refusal."""
    try:
        yield
    except BaseException as error:
        problem = f"While it was being imported, {what} {describe_error(error)}"
        raise Refusal(f"{problem.rstrip('.')}. {advice_on(error)}") from None


def advice_on(error: BaseException) -> str:
    if isinstance(error, ModuleNotFoundError) and error.name == "gym":
        return OLD_GYM
    if isinstance(error, NOT_INSTALLED):
        return (
            f"This Python is {sys.executable}. Install what it lacks, name another with --python, "
            "or run the check from the folder that holds the module."
        )
    if isinstance(error, (SystemExit, EOFError)):
        return GUARD
    return "Mend that, then check it again."


def import_file(file: str, text: str) -> ModuleType:
    """`text` is the file as looplab decoded it, for one that Python cannot: UTF-16, for example."""
    path = Path(os.path.abspath(file))
    tree = ast.parse(_source_of(path, text), str(path))
    root, name = _place_of(path, tree)
    sys.path.insert(0, str(root))
    # A file inside a package may still import its siblings by their bare names.
    sys.path.append(str(path.parent))
    sys.argv[:] = [file]
    sys.meta_path.insert(0, _OneFile(name, str(path), tree))
    return importlib.import_module(name)


def _source_of(path: Path, text: str) -> str:
    try:
        source = importlib.util.decode_source(path.read_bytes())
    except (SyntaxError, UnicodeError):
        return text
    return text if "\0" in source else source


def _place_of(path: Path, tree: ast.Module) -> tuple[Path, str]:
    """The folder to import it from, and its dotted name there."""
    # A folder needs no __init__.py to be a package: `from . import x` says that it is one.
    dots = max((n.level for n in ast.walk(tree) if isinstance(n, ast.ImportFrom)), default=0)
    root, folders = path.parent, list[str]()
    while root.name and "." not in root.name:
        if len(folders) >= dots and not (root / "__init__.py").is_file():
            break
        root, folders = root.parent, [root.name, *folders]

    own = [] if folders and path.stem == "__init__" else [path.stem.replace(".", "_")]
    parts = [*folders, *own]
    if parts[0] in sys.modules:
        loaded = getattr(sys.modules[parts[0]], "__file__", None) or ""
        if not (folders and Path(loaded).parent == root / parts[0]):
            # Its name is taken, as that of a file called random.py would be.
            return path.parent, f"checked_{parts[-1]}"
    return root, ".".join(parts)


class _OneFile(SourceFileLoader):
    """Finds and loads one module, so that everything which imports it gets the same one."""

    def __init__(self, name: str, path: str, tree: ast.Module) -> None:
        super().__init__(name, path)
        self._tree = tree

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name != self.name:
            return None
        return importlib.util.spec_from_file_location(name, self.path, loader=self)

    def get_code(self, fullname: str | None) -> CodeType:
        return compile(self._tree, self.path, "exec", dont_inherit=True)
