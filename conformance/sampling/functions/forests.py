"""The structure of random decision trees. Their splits and weights are left to the description."""

import math
import random
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from conformance.casefile.limits import check_steps

_EARLY_LEAVES = 0.2


@dataclass(frozen=True, eq=False)
class _Node:
    tree: int
    children: tuple[_Node, ...]
    """The true branch and the false one; none for a leaf."""


def _grown(chance: random.Random, tree: int, depth: int) -> list[_Node]:
    """The nodes of one tree, each before its children."""
    if depth < 1 or chance.random() < _EARLY_LEAVES / depth:
        return [_Node(tree, ())]
    sides = [_grown(chance, tree, depth - 1) for _ in range(2)]
    root = _Node(tree, (sides[0][0], sides[1][0]))
    chance.shuffle(sides)
    return [root, *sides[0], *sides[1]]


def forest_by_ids(
    seed: int,
    trees: int,
    depth: int,
    modes: Sequence[str],
    targets: int,
    votes: str,
    restart: bool = True,
) -> dict[str, list[Any]]:
    """The lists of TreeEnsembleRegressor and TreeEnsembleClassifier, without their prefixes.

    Each leaf `votes` for "all" targets, for "one" or for "some". Ids `restart` in each tree.
    """
    check_steps(trees, 2.0 ** (depth + 1), targets)
    chance, lists = random.Random(seed), defaultdict[str, list[Any]](list)
    for tree in range(trees):
        root, *others = _grown(chance, tree, depth)
        if chance.random() < 0.5:
            chance.shuffle(others)
        ids = {n: i for i, n in enumerate([root, *others], 0 if restart else len(lists["modes"]))}
        for node, own in ids.items():
            if_true, if_false = [ids[child] for child in node.children] or (0, 0)
            mode = chance.choice(modes) if node.children else "LEAF"
            _append(lists, trees=tree, ids=own, modes=mode, if_true=if_true, if_false=if_false)
            count = {"all": targets, "one": 1, "some": chance.randint(1, targets)}[votes]
            for target in chance.sample(range(targets), 0 if node.children else count):
                _append(lists, vote_trees=tree, vote_nodes=own, vote_targets=target)
    return dict(lists)


def forest_by_positions(
    seed: int, trees: int, depth: int, modes: Sequence[int], targets: int, in_turn: bool
) -> dict[str, list[Any]]:
    """The lists of TreeEnsemble. With `in_turn`, all leaves of a tree have the same target."""
    check_steps(trees, 2.0 ** (depth + 1))
    chance, lists = random.Random(seed), defaultdict[str, list[Any]](list)
    grown = [_grown(chance, tree, depth) for tree in range(trees)]
    # A tree that is only a leaf is written as a node with that leaf on both sides.
    grown = [t if len(t) > 1 else [_Node(t[0].tree, (t[0], t[0])), *t] for t in grown]
    everything = [node for tree in grown for node in tree]
    if chance.random() < 0.5:
        chance.shuffle(everything)
    inner = [node for node in everything if node.children]
    leaves = [node for node in everything if not node.children]
    places = {node: place for nodes in (inner, leaves) for place, node in enumerate(nodes)}
    for node in inner:
        if_true, if_false = node.children
        _append(
            lists, modes=chance.choice(modes), if_true=places[if_true], if_false=places[if_false]
        )
        _append(lists, true_leaf=int(not if_true.children), false_leaf=int(not if_false.children))
    return {
        **lists,
        "roots": [places[tree[0]] for tree in grown],
        "targets": [n.tree % targets if in_turn else chance.randrange(targets) for n in leaves],
    }


def member_sets(seed: int, count: int, values: Sequence[float]) -> list[float]:
    """So many sets of these values, each ended by a NaN."""
    check_steps(count, len(values))
    chance = random.Random(seed)
    sets = (chance.sample(values, chance.randint(1, len(values) - 1)) for _ in range(count))
    return [value for members in sets for value in (*members, math.nan)]


def _append(lists: dict[str, list[Any]], **entries: Any) -> None:
    for name, entry in entries.items():
        lists[name].append(entry)


FUNCTIONS: dict[str, Callable[..., Any]] = {
    function.__name__: function for function in (forest_by_ids, forest_by_positions, member_sets)
}
