"""Sources of choice. Every draw of a description comes down to one index."""

import random
from collections.abc import Mapping
from typing import Protocol

Choices = dict[str, list[int]]
"""The indices that were drawn for each param, in order."""
Site = tuple[str, int]
"""The param that asks, and which of its draws this is."""
_LARGEST_DECK = 48
_LARGEST_RANGE = 1 << 16


class Chooser(Protocol):
    def index(self, count: int, site: Site) -> int:
        """One of 0 to count - 1, where 0 is the simplest."""


class RandomChooser:
    def __init__(self, seed: int | str) -> None:
        self._random = random.Random(seed)

    def index(self, count: int, site: Site) -> int:
        return int(self._random.random() * count)


class SweepChooser:
    """Deals each place all of its options before any comes again; of a long range, its ends."""

    def __init__(self, seed: str) -> None:
        self._random = random.Random(seed)
        self._decks: dict[tuple[Site, int], list[int]] = {}

    def index(self, count: int, site: Site) -> int:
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


class SteeredChooser:
    """Gives fixed indices for some params, and leaves the others to another chooser."""

    def __init__(self, chooser: Chooser, fixed: Mapping[str, int]) -> None:
        self._chooser, self._fixed = chooser, fixed

    def index(self, count: int, site: Site) -> int:
        fixed = self._fixed.get(site[0])
        return self._chooser.index(count, site) if fixed is None else fixed


class RecordingChooser:
    def __init__(self, chooser: Chooser) -> None:
        self._chooser = chooser
        self.choices: Choices = {}

    def index(self, count: int, site: Site) -> int:
        index = self._chooser.index(count, site)
        self.choices.setdefault(site[0], []).append(index)
        return index


class ReplayChooser:
    """Gives recorded choices as nearly as they fit, and then the simplest."""

    def __init__(self, choices: Choices) -> None:
        self._remaining = {name: iter(indices) for name, indices in choices.items()}

    def index(self, count: int, site: Site) -> int:
        return min(next(self._remaining.get(site[0], iter(())), 0), count - 1)
