"""Keep glibc from holding on to freed memory. With any other C library, this does nothing."""

import ctypes
import platform

_M_ARENA_MAX = -8
_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def share_between_threads() -> None:
    """Have threads use one heap. Each would otherwise keep the most that it ever needed."""
    if _GLIBC:
        _GLIBC.mallopt(_M_ARENA_MAX, 1)


def give_back() -> None:
    """Return the heap's free pages to the system."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)
