"""Ensembles of decision trees, in both of their encodings."""

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from conformance.accuracy.expected import Answer, Terms
from conformance.dtypes import Array, DType
from conformance.formats.onnx.ops.ml_scores import (
    FLOAT32,
    Scores,
    class_labels,
    rounding_error,
    top_class,
    transformed,
)
from conformance.formats.onnx.registry import Call, reference

# In the order of TreeEnsemble's codes.
_MODES = tuple(f"BRANCH_{name}" for name in ("LEQ", "LT", "GTE", "GT", "EQ", "NEQ", "MEMBER"))
_AGGREGATES = ("AVERAGE", "SUM", "MIN", "MAX")
_TRANSFORMS = ("NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT")
_MEMBER = _MODES.index("BRANCH_MEMBER")
# For each mode, whether it holds of a feature below, at and above the split.
_HOLDS = np.array([[1, 1, 0], [1, 0, 0], [0, 1, 1], [0, 0, 1], [0, 1, 0], [1, 0, 1], [0] * 3], bool)


class _Forest(Struct, frozen=True):
    """A root or a branch is the position of a node or, if negative, the complement of a leaf's."""

    roots: Array
    modes: Array
    splits: Array
    if_true: Array
    if_false: Array
    members: Array
    """A row for each node, padded with NaN."""
    vote_leaves: Array
    vote_targets: Array
    vote_weights: Array


def _leaves_reached(call: Call, forest: _Forest, x: Array) -> Array:
    """For each row of x and each tree."""
    features = np.array(call.get("nodes_featureids"))
    missing = np.array(call.get("nodes_missing_value_tracks_true") or [0] * len(features), bool)
    places = forest.roots[None].repeat(len(x), 0)
    for _ in range(len(features) + 1):
        rows, trees = (places >= 0).nonzero()
        if not rows.size:
            return ~places
        nodes = places[rows, trees]
        value, split = x[rows, features[nodes]], forest.splits[nodes]
        holds = _HOLDS[forest.modes[nodes], 1 + (value > split) - (value < split)]
        if forest.members.size:
            holds |= (value[:, None] == forest.members[nodes]).any(1)
        holds = np.where(np.isnan(value), missing[nodes], holds)
        places[rows, trees] = np.where(holds, forest.if_true[nodes], forest.if_false[nodes])
    raise ValueError("a tree has a cycle")


def _scores(
    call: Call, forest: _Forest, x: Array, targets: int, aggregate: str, dtype: DType = FLOAT32
) -> tuple[Scores, Array]:
    """Before the transform; and how many votes each score is made of."""
    leaves, weights = _leaves_reached(call, forest, x), forest.vote_weights
    leaf_count = max(leaves.max(initial=0), forest.vote_leaves.max()) + 1

    def combined(how: np.ufunc, votes: Array | float, start: float = 0) -> Array:
        by_leaf = np.full((leaf_count, targets), start, np.float64)
        how.at(by_leaf, (forest.vote_leaves, forest.vote_targets), votes)
        return np.asarray(how.reduce(by_leaf[leaves.T], 0))

    count, base = combined(np.add, 1), _numbers(call, "base_values", [0.0])
    if aggregate in ("MIN", "MAX"):
        how, start = (np.minimum, np.inf) if aggregate == "MIN" else (np.maximum, -np.inf)
        value, undefined = np.where(count == 0, 0, combined(how, weights, start)), count == 0
        terms = Terms(np.abs(value) + np.abs(base))
    else:
        trees = len(forest.roots)
        divisor = trees if aggregate == "AVERAGE" else 1
        # Whether an average is over the trees or over a target's votes is not said.
        undefined = (count != trees) & (aggregate == "AVERAGE")
        value, size = combined(np.add, weights) / divisor, combined(np.add, np.abs(weights))
        undefined |= size > dtype.max / 2
        size = size / divisor + np.abs(base)
        terms = Terms(size, size, count + 1)
    return Scores(value + base, rounding_error(call, terms, dtype)).unless(undefined), count


def _numbers(call: Call, name: str, default: list[float] | None = None) -> Array:
    return np.asarray(call.get(f"{name}_as_tensor", call.get(name) or default), np.float64)


@reference("TreeEnsemble")
def tree_ensemble(call: Call, x: Array) -> Answer:
    def branches(side: str) -> Array:
        positions = np.array(call.get(f"nodes_{side}nodeids"))
        return np.where(call.get(f"nodes_{side}leafs"), ~positions, positions)

    modes, targets = call.get("nodes_modes"), np.array(call.get("leaf_targetids"))
    listed = np.asarray(call.get("membership_values", []), np.float64)
    sets = np.split(listed, np.flatnonzero(np.isnan(listed)))
    members = np.full((len(modes), max(map(len, sets))), np.nan)
    for node, values in zip(np.flatnonzero(modes == _MEMBER), sets):
        members[node, : len(values)] = values
    forest = _Forest(
        np.array(call.get("tree_roots")),
        modes,
        call.get("nodes_splits").astype(np.float64),
        branches("true"),
        branches("false"),
        members,
        np.arange(len(targets)),
        targets,
        call.get("leaf_weights").astype(np.float64),
    )
    aggregate, dtype = _AGGREGATES[call.get("aggregate_function")], call.dtype()
    scores, _ = _scores(call, forest, x, call.get("n_targets", targets.max() + 1), aggregate, dtype)
    return transformed(call, scores, _TRANSFORMS[call.get("post_transform")], dtype).answer(dtype)


def _forest_by_ids(call: Call, votes: str) -> _Forest:
    """The older encoding, where leaves are nodes and each node is named by its tree and an id."""
    trees, modes = call.get("nodes_treeids"), call.get("nodes_modes")
    places = {
        name: ~position if modes[position] == "LEAF" else position
        for position, name in enumerate(zip(trees, call.get("nodes_nodeids")))
    }
    if_true, if_false = (
        [
            place if place < 0 else places[tree, child]
            for place, tree, child in zip(places.values(), trees, call.get(f"nodes_{side}nodeids"))
        ]
        for side in ("true", "false")
    )
    children = {
        child
        for place, *pair in zip(places.values(), if_true, if_false)
        if place >= 0
        for child in pair
    }
    voters = zip(call.get(f"{votes}_treeids"), call.get(f"{votes}_nodeids"))
    return _Forest(
        np.array([place for place in places.values() if place not in children]),
        np.array([0 if mode == "LEAF" else _MODES.index(mode) for mode in modes]),
        _numbers(call, "nodes_values"),
        np.array(if_true),
        np.array(if_false),
        np.empty((len(modes), 0)),
        np.array([~places[name] for name in voters]),
        np.array(call.get(f"{votes}_ids")),
        _numbers(call, f"{votes}_weights"),
    )


@reference("TreeEnsembleRegressor")
def tree_ensemble_regressor(call: Call, x: Array) -> Answer:
    forest = _forest_by_ids(call, "target")
    targets = call.get("n_targets", forest.vote_targets.max() + 1)
    scores, _ = _scores(call, forest, x, targets, call.get("aggregate_function"))
    return transformed(call, scores, call.get("post_transform")).answer()


@reference("TreeEnsembleClassifier")
def tree_ensemble_classifier(call: Call, x: Array) -> tuple[Answer, Answer]:
    labels, forest = class_labels(call), _forest_by_ids(call, "class")
    scores, count = _scores(call, forest, x, len(labels), "SUM")
    # Exporters use votes for one class alone to mean a binary model, which the text does not know.
    scores = scores.unless(len(labels) == 2 and np.ptp(forest.vote_targets) == 0)
    scores = transformed(call, scores, call.get("post_transform"))
    label = top_class(labels, scores)
    # Nor does it say whether a class can come top without a vote.
    unvoted = count[np.arange(len(x)), scores.value.argmax(1)] == 0
    return replace(label, undefined=label.undefined | unvoted), scores.answer()
