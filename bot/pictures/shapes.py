"""The shapes in a mask of pixels. scipy.ndimage finds the same, but importing it takes 17 MB."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]  # indexed [y, x]
_Numbers = NDArray[np.int32]


class Blob(NamedTuple):
    """Pixels that touch: the box around them, and how many they are."""

    down: slice
    across: slice
    area: int


def blobs(mask: Mask, least_area: float = 1) -> list[Blob]:
    """Find the groups of pixels that touch side to side, in reading order."""
    starts, stops, owners = _runs(mask, diagonally=False)
    stride = mask.shape[1] + 1
    areas = np.bincount(owners, stops - starts)
    kept = np.flatnonzero(areas >= least_area)
    bottom, left, right = starts // stride, starts % stride, stops % stride
    np.maximum.at(bottom, owners, bottom.copy())
    np.minimum.at(left, owners, left.copy())
    np.maximum.at(right, owners, right.copy())
    edges = np.array([starts[kept] // stride, bottom[kept] + 1, left[kept], right[kept], areas[kept]], int)
    return [Blob(slice(y0, y1), slice(x0, x1), area) for y0, y1, x0, x1, area in edges.T.tolist()]


def pieces(mask: Mask) -> _Numbers:
    """Give the pixels that touch, even at a corner, one number above 0. The background is 0."""
    starts, stops, owners = _runs(mask, diagonally=True)
    numbers = np.zeros(mask.shape, np.int32)
    numbers[mask] = np.repeat(owners + 1, stops - starts)
    return numbers


def grown(mask: Mask, down: int, across: int) -> Mask:
    """Spread each pixel over a rectangle that reaches so far from it."""
    return _swept(np.logical_or, mask, down, across)


def worn(mask: Mask, down: int, across: int) -> Mask:
    """Keep the pixels around which a rectangle that reaches so far is full."""
    return _swept(np.logical_and, mask, down, across)


def _swept(combine: np.ufunc, mask: Mask, down: int, across: int) -> Mask:
    """Combine each pixel with those in a rectangle around it. Beyond the edges there are none."""
    swept = np.pad(mask, ((down, down), (across, across)))
    for _ in range(2 * down):
        swept = combine(swept[:-1], swept[1:])
    for _ in range(2 * across):
        swept = combine(swept[:, :-1], swept[:, 1:])
    return swept


def _runs(mask: Mask, diagonally: bool) -> tuple[_Numbers, _Numbers, _Numbers]:
    """Return where each unbroken run within a row starts and stops, and the first run of its group.

    A place is `y * (width + 1) + x`, so that no run goes on into the next row.
    """
    stride = mask.shape[1] + 1
    changes = np.flatnonzero(np.diff(mask, axis=1, prepend=False, append=False))
    starts, stops = changes.reshape(-1, 2).T.astype(np.int32, order="C")
    del changes
    # The runs that touch one from above are consecutive.
    first = stops.searchsorted(starts - stride - diagonally, "right").astype(np.int32)
    counts = starts.searchsorted(stops - stride + diagonally).astype(np.int32) - first
    lower = np.arange(len(starts), dtype=np.int32).repeat(counts)
    upper = (first + counts - counts.cumsum(dtype=np.int32))[lower] + np.arange(len(lower), dtype=np.int32)
    return starts, stops, _first_linked(len(starts), upper, lower)


def _first_linked(count: int, one: _Numbers, other: _Numbers) -> _Numbers:
    """For each of some items, return the first that pairs of them link it to, however indirectly."""
    owners = np.arange(count, dtype=np.int32)
    while len(one):
        np.minimum.at(owners, np.maximum(one, other), np.minimum(one, other))
        while ((further := owners[owners]) != owners).any():
            owners = further
        one, other = owners[one], owners[other]
        apart = one != other
        one, other = one[apart], other[apart]
    return owners
