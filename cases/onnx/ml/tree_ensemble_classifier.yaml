op: TreeEnsembleClassifier
newest: 3
types: {label_type: Y}
params:
  shape: =[size(0), size(cap=17)]
  classes: =integer(2, 5)
  labels: =sample(category_pool(label_type, classes), classes)
  post_transform: =one_of(null, "NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT")
  # The last two have no answer for a class without votes. Nor is it said what votes for only one
  # of two classes mean.
  votes: ="all" if classes == 2 or post_transform in ["SOFTMAX_ZERO", "PROBIT"]
    else one_of("all", "one", "some")
  ids_restart: =one_of(true, false)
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
  _forest: =forest_by_ids(forest_seed, trees, depth, modes, classes, votes, ids_restart)
  _nodes: =[len(_forest["ids"])]
  _votes: =[len(_forest["vote_nodes"])]
  _splits: =[0, 1, -1, 2, 3, 0.5, -1.5, 0.1, 40]
  _near: =range(-2, 5) if kind(dtype) == "int"
    else [s + step for s in _splits for step in [0, 0, 1e-9, -1e-9, 0.001]] + [nan] * 6 * with_nans
  _weights: =[0.1 / trees, 0.9 / trees] if post_transform == "PROBIT" else null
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
  class_treeids: =_forest["vote_trees"]
  class_nodeids: =_forest["vote_nodes"]
  class_ids: =_forest["vote_targets"]
  class_weights: {shape: =_votes, range: =_weights, finite: true, when: =not doubles}
  class_weights_as_tensor: {shape: =_votes, range: =_weights, finite: true, when: =doubles}
  base_values: {shape: [=classes], range: =_bases, when: =with_base and not doubles}
  base_values_as_tensor: {shape: [=classes], range: =_bases, when: =with_base and doubles}
  classlabels_int64s: =labels if label_type == "int64" else null
  classlabels_strings: =labels if label_type == "string" else null
unvaried:
  nodes_treeids: &needed There is no tree without it.
  nodes_nodeids: *needed
  nodes_modes: *needed
  nodes_truenodeids: *needed
  nodes_falsenodeids: *needed
  nodes_featureids: *needed
  nodes_values: *needed
  class_treeids: *needed
  class_nodeids: *needed
  class_ids: *needed
  class_weights: *needed
accuracy: stated
cases:
  - name: ids-index-the-labels
    dtypes: [float32, int64]
    args:
      X: [[0], [1]]
      classlabels_strings: [a, b, c]
      base_values: [0.5, 0, 0]
      nodes_treeids: [0, 0, 0]
      nodes_nodeids: [0, 1, 2]
      nodes_modes: [BRANCH_LT, LEAF, LEAF]
      nodes_featureids: [0, 0, 0]
      nodes_values: [1, 0, 0]
      nodes_truenodeids: [1, 0, 0]
      nodes_falsenodeids: [2, 0, 0]
      class_treeids: [0, 0, 0]
      class_nodeids: [1, 1, 2]
      class_ids: [2, 0, 1]
      class_weights: [3, 1, 2]
    expect: {Y: [c, b], Z: [[1.5, 0, 3], [0.5, 2, 0]]}
