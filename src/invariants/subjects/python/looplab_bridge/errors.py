"""What went wrong and where, in a line."""

from __future__ import annotations

import os
import re
import sysconfig
import traceback
from collections.abc import Iterable

_STARTED_IN = os.getcwd()
_OURS = os.path.dirname(os.path.dirname(os.path.abspath(__file__))) + os.sep
_LIBRARIES = tuple(sysconfig.get_path(name) + os.sep for name in ("stdlib", "purelib", "platlib"))
_LONGEST = 300


class Refusal(Exception):
    """Something that cannot be checked as it was given. The message names the next step."""


def describe_error(error: BaseException) -> str:
    """For example: raised KeyError: 'goal' (my_env.py:12)."""
    lines = [(f.f_code.co_filename, line) for f, line in traceback.walk_tb(error.__traceback__)]
    lines.reverse()
    text = _text_of(error)
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        text, lines = error.msg, [(error.filename, error.lineno), *lines]
    if isinstance(error, SystemExit):
        return f"called sys.exit({text}){where(lines)}"
    return f"raised {type(error).__name__}{': ' if text else ''}{text}{where(lines)}"


def kind_of_error(error: BaseException) -> str:
    """For two of these Python has no class of its own, so only its message tells them apart."""
    if isinstance(error, SystemExit):
        return "exit"
    if isinstance(error, EOFError):
        return "input"
    text = _text_of(error)
    if isinstance(error, TypeError) and re.search(r"reset\(\) (got|missing|takes)", text):
        return "reset-signature"
    return "none" if "NoneType" in text else "other"


def where(innermost_first: Iterable[tuple[str, int]]) -> str:
    """The innermost line that the user wrote, or failing that, a library's."""
    lines = [line for line in innermost_first if not line[0].startswith((_OURS, "<"))]
    own = [line for line in lines if not _is_library(line[0])]
    for file, number in own or lines:
        return f" ({file.removeprefix(_STARTED_IN + os.sep)}:{number})"
    return ""


def _is_library(file: str) -> bool:
    # Compiled modules, such as NumPy's, give a relative path to a source that is not there.
    return file.startswith(_LIBRARIES) or "site-packages" in file or not os.path.isabs(file)


def _text_of(error: BaseException) -> str:
    try:
        text = " ".join(str(error)[: 4 * _LONGEST].split())
    except BaseException:
        return "a message that cannot be printed"
    return text if len(text) <= _LONGEST else f"{text[:_LONGEST]}…"
