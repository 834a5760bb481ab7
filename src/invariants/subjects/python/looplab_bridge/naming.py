"""Finds what a name stands for: a class or function in a module, or a registered id."""

from __future__ import annotations

import difflib
import importlib
import inspect
from collections.abc import Callable, Iterable
from types import ModuleType
from typing import Any

import gymnasium
from gymnasium.envs.registration import EnvSpec

from .errors import Refusal
from .importing import importing


def find_in_module(module: ModuleType, file: str, name: str) -> Callable[..., Any]:
    found: Any = module
    for part in name.split("."):
        if not hasattr(found, part):
            hint = _did_you_mean(part, dir(found)) or _what_it_has(module, file)
            raise Refusal(f"{file} has nothing called {name}. {hint}")
        found = getattr(found, part)
    if not callable(found):
        raise Refusal(
            f"{name} in {file} is an instance of {type(found).__name__}, and the checker needs to "
            "make many. Name a class, or a function that returns a new environment."
        )
    return found  # type: ignore[no-any-return]


def only_env_in(module: ModuleType, file: str) -> str:
    names = _envs_in(module)
    if len(names) != 1:
        raise Refusal(f"It is not clear what to check in {file}. {_what_it_has(module, file)}")
    return names[0]


def _what_it_has(module: ModuleType, file: str) -> str:
    names = _envs_in(module)
    if names:
        return f"It has {', '.join(names)}. Name one, as in {file}:{names[0]}"
    return (
        "It has no class with reset and step. Name a function that returns an environment, as in "
        f"{file}:make_env, or an id that it registers, with --gym-id."
    )


def _envs_in(module: ModuleType) -> list[str]:
    """Those that it defines. Failing that, those that it imports, as an __init__.py does."""
    names: dict[type, str] = {}
    for name, value in vars(module).items():
        if _is_env_class(value):
            names.setdefault(value, name)
    own = [name for cls, name in names.items() if cls.__module__ == module.__name__]
    return own or list(names.values())


def _is_env_class(value: object) -> bool:
    if not inspect.isclass(value) or inspect.isabstract(value):
        return False
    if value.__module__ in ("gymnasium.core", "gym.core"):
        return False
    if not (hasattr(value, "reset") and hasattr(value, "step")):
        return False
    # A wrapper needs an environment to go round, unless it makes its own.
    return not (issubclass(value, gymnasium.Wrapper) and "env" in _parameters_of(value))


def _parameters_of(cls: type) -> Iterable[str]:
    return inspect.signature(cls.__init__).parameters  # type: ignore[misc]


def find_registered(gym_id: str) -> EnvSpec:
    """Takes what gymnasium.make takes: an id, with or without its version, or module:id."""
    module, _, name = gym_id.rpartition(":")
    if module:
        with importing(module):
            importlib.import_module(module)
    registry = gymnasium.envs.registration.registry
    versions = [spec for spec in registry.values() if spec.id.rpartition("-v")[0] == name]
    spec = registry.get(name) or max(versions, key=lambda one: one.version or 0, default=None)
    if spec is None:
        hint = _did_you_mean(name, registry)
        raise Refusal(
            f"No environment is registered as {name}. {hint}{' ' if hint else ''}If a module "
            f"registers it, name that too: --gym-id my_module:{name}"
        )
    return spec


def _did_you_mean(typed: str, names: Iterable[str]) -> str:
    by_lower = {name.lower(): name for name in names if not name.startswith("__")}
    nearest = difflib.get_close_matches(typed.lower(), by_lower, n=1, cutoff=0.75)
    return f"Did you mean {by_lower[nearest[0]]}?" if nearest else ""
