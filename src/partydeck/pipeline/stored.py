"""The small JSON files that partydeck keeps between builds."""

import os
from pathlib import Path
from typing import TypeVar

import msgspec

from partydeck.content.problems import UsageError

FORMAT = 1


class Stored(msgspec.Struct):
    format: int


_Kind = TypeVar("_Kind", bound=Stored)


def read_stored(path: Path, kind: type[_Kind], afresh: str) -> _Kind | None:
    """None if there is no such file. `afresh` says what to do once a damaged one is deleted."""
    try:
        data = path.read_bytes().removeprefix(b"\xef\xbb\xbf")
        if msgspec.json.decode(data, type=Stored).format > FORMAT:
            raise UsageError(f"{path} was made by a newer partydeck; upgrade partydeck")
        return msgspec.json.decode(data, type=kind)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from error
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        message = f"{path} is damaged, or is not partydeck's; put back a copy, or move it away and {afresh}"
        raise UsageError(message) from error


def write_stored(path: Path, stored: Stored) -> None:
    """The old file stays whole until the new one is."""
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("xb") as file:
                file.write(msgspec.json.format(msgspec.json.encode(stored), indent=1) + b"\n")
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}; it is as it was") from error
