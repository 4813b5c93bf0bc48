- format: tensorflow
  op: CropAndResize
  outcome: mismatch
  message: 'got (0\.0|-1\.5|1000\.0), expected'
  when: >-
    =any([box[n] == 0 and box[n + 2] == 1 and (shape[n + 1] - 1) % (crop_size[n] - 1) > 0
    for box in boxes for n in [0, 1] if crop_size[n] > 1])
  reason: >-
    A box from 0 to 1 is documented to equal a resize with aligned corners. Where the stride is
    rounded up, the last row or column falls off the image and gets the extrapolation value.

- format: tensorflow
  op: [NonMaxSuppressionV3, NonMaxSuppressionV4, NonMaxSuppressionV5, NonMaxSuppressionWithOverlaps]
  outcome: mismatch
  message: 'selected_indices: (wrong shape|1 of)|valid_outputs|selected_scores: .* got 0\.0, expected 0\.125'
  when: =score_threshold == 0.125
  reason: >-
    Boxes with a score less than `score_threshold` are to be removed. One whose score equals it is
    removed too.

- format: tensorflow
  op: [ImageProjectiveTransformV2, ImageProjectiveTransformV3]
  outcome: mismatch
  message: elements are off
  when: >-
    =fill_mode == "WRAP" and any([not 1.001 - side
    < (t[n] * x + t[n + 1] * y + t[n + 2]) / (t[6] * x + t[7] * y + 1) < 2 * side - 2.001
    for t in transforms for n, side in [[0, shape[2]], [3, shape[1]]] if side > 1
    for x in [0, output_shape[1] - 1] for y in [0, output_shape[0] - 1]])
  reason: >-
    WRAP repeats the image. The kernel counts the repeats with a period one pixel too short, so a
    point that is about an image away gets an edge pixel, or another wrong one.

- format: tensorflow
  op: AdjustSaturation
  outcome: mismatch
  message: got 0\.0, expected
  when: =profile in ["special", "wide"]
  reason: >-
    A change of saturation keeps a pixel's largest channel. A red whose hue rounds up to 1, such as
    [0.5, 0, 1e-9], comes back black.
