op: TreeEnsembleRegressor
newest: 3
params:
  shape: =[size(0), size(cap=17)]
  n_targets: =size(cap=5)
  aggregate_function: =one_of(null, "SUM", "AVERAGE", "MIN", "MAX")
  post_transform: =one_of(null, "NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT")
  _sums: =aggregate_function in [null, "SUM"]
  # The rest have no answer for a target that some tree does not vote for.
  votes: =one_of("all", "one", "some") if _sums and post_transform not in ["SOFTMAX_ZERO", "PROBIT"]
    else "all"
  trees: =size(cap=65)
  depth: =integer(0, 5)
  _modes: =["BRANCH_LEQ", "BRANCH_LT", "BRANCH_GTE", "BRANCH_GT", "BRANCH_EQ", "BRANCH_NEQ"]
  modes: =one_of([pick(_modes)], _modes)
  forest_seed: =integer(0, 999999)
  tracks_missing: =one_of(false, true)
  with_hitrates: =one_of(false, true)
  with_base: =one_of(false, true)
  near_splits: =one_of(true, false)
  with_nans: =one_of(false, true) if near_splits and kind(dtype) == "float" else false
  doubles: =one_of(true, false) if version >= 3 and dtype == "float64" else false
  _forest: =forest_by_ids(forest_seed, trees, depth, modes, n_targets, votes)
  _summed: =trees if _sums else 1
  _nodes: =[len(_forest["ids"])]
  _votes: =[len(_forest["vote_nodes"])]
  _splits: =[0, 1, -1, 2, 3, 0.5, -1.5, 0.1, 40]
  _near: =range(-2, 5) if kind(dtype) == "int"
    else [s + step for s in _splits for step in [0, 0, 1e-9, -1e-9, 0.001]] + [nan] * 6 * with_nans
  _weights: =[0.1 / _summed, 0.9 / _summed] if post_transform == "PROBIT" else null
  _bases: =[0, 0.09] if post_transform == "PROBIT" else [-4, 4]
args:
  X: {shape: =shape, among: =_near if near_splits else null}
  nodes_treeids: =_forest["trees"]
  nodes_nodeids: =_forest["ids"]
  nodes_modes: =_forest["modes"]
  nodes_truenodeids: =_forest["if_true"]
  nodes_falsenodeids: =_forest["if_false"]
  nodes_featureids: {shape: =_nodes, among: "=range(shape[1])"}
  nodes_missing_value_tracks_true: {shape: =_nodes, among: [0, 1], when: =tracks_missing}
  nodes_values: {shape: =_nodes, among: =_splits, when: =not doubles}
  nodes_values_as_tensor: {shape: =_nodes, among: =_splits, when: =doubles}
  nodes_hitrates: {shape: =_nodes, range: [0, 1], when: =with_hitrates and not doubles}
  nodes_hitrates_as_tensor: {shape: =_nodes, range: [0, 1], when: =with_hitrates and doubles}
  target_treeids: =_forest["vote_trees"]
  target_nodeids: =_forest["vote_nodes"]
  target_ids: =_forest["vote_targets"]
  target_weights: {shape: =_votes, range: =_weights, finite: true, when: =not doubles}
  target_weights_as_tensor: {shape: =_votes, range: =_weights, finite: true, when: =doubles}
  base_values: {shape: [=n_targets], range: =_bases, when: =with_base and not doubles}
  base_values_as_tensor: {shape: [=n_targets], range: =_bases, when: =with_base and doubles}
unvaried:
  nodes_treeids: &needed There is no tree without it.
  nodes_nodeids: *needed
  nodes_modes: *needed
  nodes_truenodeids: *needed
  nodes_falsenodeids: *needed
  nodes_featureids: *needed
  nodes_values: *needed
  target_treeids: *needed
  target_nodeids: *needed
  target_ids: *needed
  target_weights: *needed
  n_targets: It has no default.
accuracy: stated
cases:
  - name: base-is-added-after-the-average
    dtypes: [float32]
    args:
      X: [[1], [2], [.nan]]
      n_targets: 1
      aggregate_function: AVERAGE
      base_values: [100]
      nodes_treeids: [0, 0, 0, 1]
      nodes_nodeids: [0, 1, 2, 0]
      nodes_modes: [BRANCH_LEQ, LEAF, LEAF, LEAF]
      nodes_featureids: [0, 0, 0, 0]
      nodes_values: [1, 0, 0, 0]
      nodes_truenodeids: [2, 0, 0, 0]
      nodes_falsenodeids: [1, 0, 0, 0]
      nodes_missing_value_tracks_true: [1, 0, 0, 0]
      target_treeids: [0, 0, 1]
      target_nodeids: [1, 2, 0]
      target_ids: [0, 0, 0]
      target_weights: [2, 4, 10]
    expect: {Y: [[107], [106], [107]]}
