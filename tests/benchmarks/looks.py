"""The same images in other looks, none of which changes a class. Each takes and gives bytes, one image to a row."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from PIL import Image

Images = NDArray[np.uint8]


def mixed_polarity(images: Images, chance: Generator) -> Images:
    return np.where(chance.random((len(images), 1, 1)) < 0.5, images, 255 - images)


def coloured(images: Images, chance: Generator) -> Images:
    """Each has its own ink and its own paper, which differ by at least a third in one channel."""
    paper = chance.integers(0, 256, (len(images), 1, 1, 3))
    ink = chance.integers(0, 256, paper.shape)
    ink = np.where(np.abs(ink - paper).max(axis=3, keepdims=True) < 85, (paper + 128) % 256, ink)
    return (paper + (ink - paper) * (images[..., None] / np.float32(255))).astype(np.uint8)


def shifted(images: Images, chance: Generator) -> Images:
    """Anywhere on a square of 48."""
    squares = np.zeros((len(images), 48, 48), np.uint8)
    for square, image, (top, left) in zip(squares, images, chance.integers(0, 21, (len(images), 2))):
        square[top : top + 28, left : left + 28] = image
    return squares


def larger(images: Images, _: Generator) -> Images:
    return np.stack([np.asarray(Image.fromarray(image).resize((96, 96), Image.Resampling.BICUBIC)) for image in images])


def faint(images: Images, chance: Generator) -> Images:
    """Dark on grey at a third of the contrast, with noise, as under a microscope."""
    return (170 - images / np.float32(3) + chance.normal(0, 4, images.shape)).astype(np.uint8)


def turned(images: Images, chance: Generator) -> Images:
    angles = chance.uniform(0, 360, len(images))
    return np.stack([np.asarray(Image.fromarray(image).rotate(angle, Image.Resampling.BILINEAR)) for image, angle in zip(images, angles)])


LOOKS: dict[str, Callable[[Images, Generator], Images]] = {
    "plain": lambda images, _: images,
    "inverted": lambda images, _: 255 - images,
    "half inverted": mixed_polarity,
    "coloured": coloured,
    "shifted": shifted,
    "larger": larger,
    "faint": faint,
    "turned": turned,
}
