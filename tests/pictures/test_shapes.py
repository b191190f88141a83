import numpy as np
import pytest
from scipy import ndimage

from bot.pictures import glyphs
from bot.pictures.shapes import blobs, grown, pieces, worn


@pytest.fixture(params=[0, 0.1, 0.4, 0.6, 0.9, 1])
def masks(request):
    dice = np.random.default_rng(0)
    sizes = [(1, 1), (1, 30), (30, 1), (200, 300), *dice.integers(2, 40, (30, 2))]
    return [dice.random(size) < request.param for size in sizes]


def test_blobs_are_those_that_scipy_finds(masks):
    for mask in masks:
        labels, _ = ndimage.label(mask)
        areas = np.bincount(labels.ravel())[1:]
        found = [(*box, area) for box, area in zip(ndimage.find_objects(labels), areas, strict=True)]
        assert blobs(mask) == found
        assert blobs(mask, least_area=3) == [each for each in found if each[2] >= 3]


def test_pieces_are_those_that_scipy_finds(masks):
    for mask in masks:
        labels, _ = ndimage.label(mask, np.ones((3, 3)))
        assert np.array_equal(np.unique([0, *pieces(mask).flat]).searchsorted(pieces(mask)), labels)


@pytest.mark.parametrize(("down", "across"), [(0, 1), (1, 0), (1, 1), (2, 2)])
def test_masks_grow_and_wear_as_in_scipy(masks, down, across):
    rectangle = np.ones((2 * down + 1, 2 * across + 1))
    for mask in masks:
        assert np.array_equal(grown(mask, down, across), ndimage.binary_dilation(mask, rectangle))
        assert np.array_equal(worn(mask, down, across), ndimage.binary_erosion(mask, rectangle))


def test_a_glyph_is_blurred_as_in_scipy():
    frame = np.random.default_rng(0).random((glyphs.SIDE, glyphs.SIDE), np.float32)
    assert glyphs._blurred(frame) == pytest.approx(ndimage.gaussian_filter(frame, glyphs._BLUR), abs=1e-6)
