"""Sources of choice. Every draw of a description comes down to one index."""

import random
from collections.abc import Hashable, Mapping
from typing import Any, Protocol

Choices = dict[str, list[int]]
"""The indices that were drawn for each param, in order."""
_LARGEST_DECK = 48
_LARGEST_RANGE = 1 << 16


class Chooser(Protocol):
    def index(self, count: int, site: Hashable) -> int:
        """One of 0 to count - 1, where 0 is the simplest. `site` names the place that asks."""


class RandomChooser:
    def __init__(self, seed: int | str) -> None:
        self._random = random.Random(seed)

    def index(self, count: int, site: Hashable) -> int:
        return int(self._random.random() * count)


class SweepChooser:
    """Deals each place all of its options before any comes again; of a long range, its ends."""

    def __init__(self, seed: str) -> None:
        self._random = random.Random(seed)
        self._decks: dict[Hashable, list[int]] = {}

    def index(self, count: int, site: Hashable) -> int:
        if count > _LARGEST_RANGE:
            return self._random.randrange(count)
        deck = self._decks.get((site, count))
        if deck is None:
            deck = list(range(count)) if count <= _LARGEST_DECK else [0, count - 1]
            self._decks[site, count] = deck
        elif not deck:
            if count > _LARGEST_DECK:
                return self._random.randrange(count)
            deck.extend(range(count))
        return deck.pop(int(self._random.random() * len(deck)))


def _param_at(site: Hashable) -> str:
    return str(site[0] if isinstance(site, tuple) else site)


class SteeredChooser:
    """Gives fixed indices at some places, and leaves the others to another chooser."""

    def __init__(self, chooser: Chooser, fixed: Mapping[Any, int]) -> None:
        self._chooser, self._fixed = chooser, fixed

    def index(self, count: int, site: Hashable) -> int:
        return self._fixed[site] if site in self._fixed else self._chooser.index(count, site)


class RecordingChooser:
    def __init__(self, chooser: Chooser) -> None:
        self._chooser = chooser
        self.choices: Choices = {}

    def index(self, count: int, site: Hashable) -> int:
        index = self._chooser.index(count, site)
        self.choices.setdefault(_param_at(site), []).append(index)
        return index


class ReplayChooser:
    """Gives recorded choices as nearly as they fit, and then the simplest."""

    def __init__(self, choices: Choices) -> None:
        self._remaining = {name: iter(indices) for name, indices in choices.items()}

    def index(self, count: int, site: Hashable) -> int:
        return min(next(self._remaining.get(_param_at(site), iter(())), 0), count - 1)
