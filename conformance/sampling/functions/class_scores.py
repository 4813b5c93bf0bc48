"""Flat contents for tensors whose last axis runs over classes."""

import math
from collections.abc import Sequence

import numpy as np

from conformance.casefile.limits import check_computed


def class_distributions(shape: Sequence[int], shares: int, seed: int) -> list[float]:
    """Rows that add up to exactly 1, in this many equal shares."""
    check_computed(*shape)
    chances = np.full(shape[-1], 1 / shape[-1])
    dealt = np.random.default_rng(seed).multinomial(shares, chances, tuple(shape[:-1]))
    return list((dealt / shares).ravel().tolist())


def untied_logits(shape: Sequence[int], seed: int) -> list[float]:
    """Rows in which no two are equal, even in float32."""
    check_computed(*shape)
    random, rows = np.random.default_rng(seed), (math.prod(shape[:-1]), shape[-1])
    ranks = random.random(rows).argsort(-1) - shape[-1]
    return list((ranks / 7 + random.uniform(-4, 4, (rows[0], 1))).ravel().tolist())


FUNCTIONS = {f.__name__: f for f in (class_distributions, untied_logits)}
