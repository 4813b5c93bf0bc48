op: TreeEnsemble
newest: 5
params:
  shape: =[size(0), size(cap=17)]
  aggregate_function: =one_of(null, 1, 0, 2, 3)             # SUM, AVERAGE, MIN, MAX
  post_transform: =one_of(null, 0, 1, 2, 3, 4)      # NONE, SOFTMAX, LOGISTIC, SOFTMAX_ZERO, PROBIT
  # Whether an average is over the trees or over a target's leaves is not said.
  n_targets: =1 if aggregate_function == 0 else size(cap=5)
  # These have no answer for a target that no leaf is reached for.
  _in_turn: =aggregate_function in [2, 3] or post_transform in [3, 4]
  trees: =size(n_targets if _in_turn else 1, cap=65)
  depth: =integer(0, 5)
  mode_count: =one_of(1, 2, 7)
  modes: =sample(range(7), mode_count)                      # LEQ, LT, GTE, GT, EQ, NEQ, MEMBER
  whole_members: =one_of(true, true, true, false)
  whole_features: =one_of(true, false) if 6 in modes else false
  forest_seed: =integer(0, 999999)
  tracks_missing: =one_of(false, true)
  with_hitrates: =one_of(false, true)
  near_splits: =one_of(true, false)
  with_nans: =one_of(false, true) if near_splits else false
  _forest: =forest_by_positions(forest_seed, trees, depth, modes, n_targets, _in_turn)
  _nodes: =[len(_forest["modes"])]
  _sets: =count(_forest["modes"], 6)
  _splits: =[0, 1, -1, 2, 3, 40, 0.5, -1.5, 0.1]
  _members: =_splits[:6] if whole_members else _splits
  _near: =_splits[:6] * 6 + [4, 33, -2] if whole_features
    else [s + step for s in _splits for step in [0, 0, 1e-9, -1e-9, 0.001]]
  _summed: =trees if aggregate_function in [null, 1] else 1
args:
  X:
    shape: =shape
    whole: =whole_features
    among: =_near + [nan] * 6 * with_nans if near_splits else null
  tree_roots: =_forest["roots"]
  nodes_modes: {values: '=_forest["modes"]', dtype: uint8}
  nodes_featureids: {shape: =_nodes, among: "=range(shape[1])"}
  nodes_splits: {shape: =_nodes, among: =_splits}
  nodes_truenodeids: =_forest["if_true"]
  nodes_trueleafs: =_forest["true_leaf"]
  nodes_falsenodeids: =_forest["if_false"]
  nodes_falseleafs: =_forest["false_leaf"]
  nodes_missing_value_tracks_true: {shape: =_nodes, among: [0, 1], when: =tracks_missing}
  nodes_hitrates: {shape: =_nodes, range: [0, 1], dtype: float32, when: =with_hitrates}
  membership_values: {values: "=member_sets(forest_seed, _sets, _members)", when: =_sets}
  leaf_targetids: =_forest["targets"]
  leaf_weights:
    shape: ['=len(_forest["targets"])']
    range: =[0.1 / _summed, 0.9 / _summed] if post_transform == 4 else null
    nonzero: =post_transform == 3
    finite: true
unvaried:
  n_targets: It has no default.
accuracy: stated
cases:
  - name: nan-is-missing-not-unequal
    dtypes: [float32, float64]
    params: {modes: [5, 6], with_nans: true, whole_features: true}
    args:
      X: [[.nan], [1], [2], [3]]
      n_targets: 1
      aggregate_function: 0
      tree_roots: [1, 0]
      nodes_modes: {values: [5, 6], dtype: uint8}
      nodes_featureids: [0, 0]
      nodes_splits: [1, 0]
      membership_values: [1, 3, .nan]
      nodes_truenodeids: [0, 2]
      nodes_falsenodeids: [1, 3]
      nodes_trueleafs: [1, 1]
      nodes_falseleafs: [1, 1]
      leaf_targetids: [0, 0, 0, 0]
      leaf_weights: [2, 4, 20, 40]
    expect: {Y: [[22], [12], [21], [11]]}
