# Heavy ops at the sizes of real networks, for references.py.
op: Conv
cases:
  - name: resnet-stem
    standalone: true
    dtypes: [float32]
    args: {X: {shape: [1, 3, 224, 224]}, W: {shape: [64, 3, 7, 7]}, strides: [2, 2],
           pads: [3, 3, 3, 3]}
  - name: vgg
    standalone: true
    dtypes: [float32]
    args: {X: {shape: [1, 64, 224, 224]}, W: {shape: [64, 64, 3, 3]}, pads: [1, 1, 1, 1]}
  - name: depthwise
    standalone: true
    dtypes: [float32]
    args: {X: {shape: [1, 96, 112, 112]}, W: {shape: [96, 1, 3, 3]}, group: 96,
           pads: [1, 1, 1, 1]}
  - name: convnext
    standalone: true
    dtypes: [float32]
    args: {X: {shape: [1, 96, 56, 56]}, W: {shape: [96, 1, 7, 7]}, group: 96, pads: [3, 3, 3, 3]}
  - name: video
    standalone: true
    dtypes: [float32]
    args: {X: {shape: [1, 64, 8, 56, 56]}, W: {shape: [64, 64, 3, 3, 3]}}
---
op: ConvTranspose
cases:
  - name: decoder
    standalone: true
    dtypes: [float32]
    args: {X: {shape: [1, 128, 64, 64]}, W: {shape: [128, 64, 4, 4]}, strides: [2, 2],
           pads: [1, 1, 1, 1]}
---
op: DeformConv
cases:
  - name: resnet
    standalone: true
    dtypes: [float32]
    args: {X: {shape: [1, 64, 56, 56]}, W: {shape: [64, 64, 3, 3]},
           offset: {shape: [1, 18, 56, 56]}, pads: [1, 1, 1, 1]}
---
op: ConvInteger
cases:
  - name: resnet
    standalone: true
    dtypes: [uint8]
    args: {x: {shape: [1, 64, 56, 56]}, w: {shape: [64, 64, 3, 3], dtype: uint8},
           pads: [1, 1, 1, 1]}
---
op: MaxPool
cases:
  - name: resnet
    standalone: true
    dtypes: [float32]
    args: {X: {shape: [1, 64, 112, 112]}, kernel_shape: [3, 3], strides: [2, 2],
           pads: [1, 1, 1, 1]}
  - name: pyramid
    standalone: true
    dtypes: [float32]
    args: {X: {shape: [1, 512, 20, 20]}, kernel_shape: [13, 13], pads: [6, 6, 6, 6]}
  - name: indices
    standalone: true
    dtypes: [float32]
    args: {X: {shape: [1, 64, 224, 224]}, kernel_shape: [2, 2], strides: [2, 2]}
    outputs: [Y, Indices]
---
op: AveragePool
cases:
  - name: inception
    standalone: true
    dtypes: [float32]
    args: {X: {shape: [1, 288, 35, 35]}, kernel_shape: [3, 3], pads: [1, 1, 1, 1]}
---
op: GlobalAveragePool
cases:
  - name: excitation
    standalone: true
    dtypes: [float32]
    args: {X: {shape: [1, 96, 112, 112]}}
---
op: MatMul
cases:
  - name: bert
    standalone: true
    dtypes: [float32]
    args: {A: {shape: [1, 512, 768]}, B: {shape: [768, 3072]}}
---
op: Gemm
cases:
  - name: classifier
    standalone: true
    dtypes: [float32]
    args: {A: {shape: [8, 4096]}, B: {shape: [1000, 4096]}, C: {shape: [1000]}, transB: 1}
---
op: Einsum
cases:
  - name: scores
    standalone: true
    dtypes: [float32]
    args: {Inputs: [{shape: [1, 12, 384, 64]}, {shape: [1, 12, 384, 64]}],
           equation: 'bhqd,bhkd->bhqk'}
  - name: projection
    standalone: true
    dtypes: [float32]
    args: {Inputs: [{shape: [1, 128, 768]}, {shape: [768, 12, 64]}], equation: 'bsd,dhe->bshe'}
---
op: Attention
cases:
  - name: bert
    standalone: true
    dtypes: [float32]
    args: {Q: {shape: [1, 12, 512, 64]}, K: {shape: [1, 12, 512, 64]},
           V: {shape: [1, 12, 512, 64]}}
  - name: gpt
    standalone: true
    dtypes: [float32]
    args: {Q: {shape: [1, 12, 1024, 64]}, K: {shape: [1, 12, 1024, 64]},
           V: {shape: [1, 12, 1024, 64]}, is_causal: 1}
---
op: FlexAttention
cases:
  - name: gpt
    standalone: true
    dtypes: [float32]
    args: {Q: {shape: [1, 12, 1024, 64]}, K: {shape: [1, 12, 1024, 64]},
           V: {shape: [1, 12, 1024, 64]}}
---
op: LSTM
cases:
  - name: speech
    standalone: true
    dtypes: [float32]
    args: {X: {shape: [100, 4, 128]}, W: {shape: [1, 1024, 128], range: [-0.1, 0.1]},
           R: {shape: [1, 1024, 256], range: [-0.1, 0.1]}, hidden_size: 256}
    outputs: [Y]
---
op: GRU
cases:
  - name: speech
    standalone: true
    dtypes: [float32]
    args: {X: {shape: [100, 4, 128]}, W: {shape: [1, 768, 128], range: [-0.1, 0.1]},
           R: {shape: [1, 768, 256], range: [-0.1, 0.1]}, hidden_size: 256}
    outputs: [Y]
---
op: Resize
cases:
  - name: nearest
    standalone: true
    dtypes: [float32]
    args: {X: {shape: [1, 64, 112, 112]}, scales: [1, 1, 2, 2], mode: nearest}
  - name: linear
    standalone: true
    dtypes: [float32]
    args: {X: {shape: [1, 64, 112, 112]}, scales: [1, 1, 2, 2], mode: linear}
  - name: cubic
    standalone: true
    dtypes: [float32]
    args: {X: {shape: [1, 64, 112, 112]}, scales: [1, 1, 2, 2], mode: cubic}
  - name: photo
    standalone: true
    dtypes: [float32]
    args: {X: {shape: [1, 3, 1080, 1920]}, sizes: [1, 3, 224, 224], mode: cubic, antialias: 1}
---
op: GridSample
cases:
  - name: flow
    standalone: true
    dtypes: [float32]
    args: {X: {shape: [1, 64, 128, 128]}, grid: {shape: [1, 128, 128, 2], range: [-1, 1]}}
---
op: RoiAlign
cases:
  - name: detector
    standalone: true
    dtypes: [float32]
    args: {X: {shape: [1, 256, 50, 50]},
           rois: {shape: [100, 4], values: '=[5, 5, 30, 40] * 100'},
           batch_indices: {shape: [100], values: 0}, output_height: 7, output_width: 7,
           sampling_ratio: 2}
---
op: BatchNormalization
cases:
  - name: resnet
    standalone: true
    dtypes: [float32]
    args: {X: {shape: [4, 64, 112, 112]}, scale: {shape: [64]}, B: {shape: [64]},
           input_mean: {shape: [64]}, input_var: {shape: [64], range: [0.5, 2]}}
---
op: InstanceNormalization
cases:
  - name: style
    standalone: true
    dtypes: [float32]
    args: {input: {shape: [1, 64, 224, 224]}, scale: {shape: [64]}, B: {shape: [64]}}
---
op: GroupNormalization
cases:
  - name: diffusion
    standalone: true
    dtypes: [float32]
    args: {X: {shape: [2, 320, 64, 64]}, scale: {shape: [320]}, bias: {shape: [320]},
           num_groups: 32}
---
op: LayerNormalization
cases:
  - name: bert
    standalone: true
    dtypes: [float32]
    args: {X: {shape: [8, 512, 768]}, Scale: {shape: [768]}, B: {shape: [768]}}
---
op: LRN
cases:
  - name: alexnet
    standalone: true
    dtypes: [float32]
    args: {X: {shape: [4, 96, 55, 55]}, size: 5}
---
op: Softmax
cases:
  - name: scores
    standalone: true
    dtypes: [float32]
    args: {input: {shape: [1, 12, 512, 512]}}
---
op: Gelu
cases:
  - name: bert
    standalone: true
    dtypes: [float32]
    args: {X: {shape: [1, 512, 3072]}}
---
op: QuantizeLinear
cases:
  - name: activations
    standalone: true
    dtypes: [float32]
    args: {x: {shape: [4, 64, 112, 112]}, y_scale: 0.03}
---
op: DequantizeLinear
cases:
  - name: weights
    standalone: true
    dtypes: [int8]
    args: {x: {shape: [768, 3072]}, x_scale: {values: 0.03, dtype: float32}}
---
op: Gather
cases:
  - name: embedding
    standalone: true
    dtypes: [float32]
    args: {data: {shape: [30522, 768]},
           indices: {shape: [1, 512], range: [0, 30522], dtype: int64}}
---
op: ScatterElements
cases:
  - name: graph
    standalone: true
    dtypes: [float32]
    args: {data: {shape: [10000, 128]},
           indices: {shape: [20000, 128], range: [0, 10000], dtype: int64},
           updates: {shape: [20000, 128]}, reduction: add}
---
op: TopK
cases:
  - name: vocabulary
    standalone: true
    dtypes: [float32]
    args: {X: {shape: [32, 50257]}, K: [50]}
---
op: STFT
cases:
  - name: whisper
    standalone: true
    dtypes: [float32]
    args: {signal: {shape: [1, 480000, 1]}, frame_step: 160, window: {shape: [400]}}
---
op: Conv2D
format: tensorflow
cases:
  - name: vgg
    standalone: true
    dtypes: [float32]
    args: {input: {shape: [1, 224, 224, 64]}, filter: {shape: [3, 3, 64, 64]},
           strides: [1, 1, 1, 1], padding: SAME}
---
op: DepthwiseConv2dNative
format: tensorflow
cases:
  - name: mobilenet
    standalone: true
    dtypes: [float32]
    args: {input: {shape: [1, 112, 112, 96]}, filter: {shape: [3, 3, 96, 1]},
           strides: [1, 1, 1, 1], padding: SAME}
---
op: Conv2DBackpropInput
format: tensorflow
cases:
  - name: decoder
    standalone: true
    dtypes: [float32]
    args: {input_sizes: [1, 128, 128, 64], filter: {shape: [4, 4, 64, 128]},
           out_backprop: {shape: [1, 64, 64, 128]}, strides: [1, 2, 2, 1], padding: SAME}
---
op: MaxPool
format: tensorflow
cases:
  - name: resnet
    standalone: true
    dtypes: [float32]
    args: {input: {shape: [1, 112, 112, 64]}, ksize: [1, 3, 3, 1], strides: [1, 2, 2, 1],
           padding: SAME}
  - name: pyramid
    standalone: true
    dtypes: [float32]
    args: {input: {shape: [1, 20, 20, 512]}, ksize: [1, 13, 13, 1], strides: [1, 1, 1, 1],
           padding: SAME}
---
op: AvgPool
format: tensorflow
cases:
  - name: inception
    standalone: true
    dtypes: [float32]
    args: {value: {shape: [1, 35, 35, 288]}, ksize: [1, 3, 3, 1], strides: [1, 1, 1, 1],
           padding: SAME}
---
op: BatchMatMulV2
format: tensorflow
cases:
  - name: bert
    standalone: true
    dtypes: [float32]
    args: {x: {shape: [1, 512, 768]}, y: {shape: [768, 3072]}}
---
op: BlockLSTM
format: tensorflow
cases:
  - name: speech
    standalone: true
    dtypes: [float32]
    args: {seq_len_max: 100, x: {shape: [100, 4, 128]}, cs_prev: {shape: [4, 256]},
           h_prev: {shape: [4, 256]}, w: {shape: [384, 1024], range: [-0.002, 0.002]},
           wci: {shape: [256]}, wcf: {shape: [256]}, wco: {shape: [256]}, b: {shape: [1024]}}
---
op: ResizeBilinear
format: tensorflow
cases:
  - name: decoder
    standalone: true
    dtypes: [float32]
    args: {images: {shape: [1, 112, 112, 64]}, size: [224, 224]}
  - name: photo
    standalone: true
    dtypes: [float32]
    args: {images: {shape: [1, 1080, 1920, 3]}, size: [224, 224]}
---
op: FusedBatchNormV3
format: tensorflow
cases:
  - name: resnet
    standalone: true
    dtypes: [float32]
    args: {x: {shape: [4, 112, 112, 64]}, scale: {shape: [64]}, offset: {shape: [64]},
           mean: {shape: [64]}, variance: {shape: [64], range: [0.5, 2]}, is_training: false}
---
op: NonMaxSuppressionV3
format: tensorflow
cases:
  - name: yolo
    standalone: true
    dtypes: [float32]
    args: {boxes: {shape: [8400, 4]}, scores: {shape: [8400]}, max_output_size: 100,
           iou_threshold: 0.5, score_threshold: 0}
---
op: UnsortedSegmentSum
format: tensorflow
cases:
  - name: graph
    standalone: true
    dtypes: [float32]
    args: {data: {shape: [20000, 128]},
           segment_ids: {shape: [20000], range: [0, 10000], dtype: int32}, num_segments: 10000}
---
op: UpperBound
format: tensorflow
cases:
  - name: sampling
    standalone: true
    dtypes: [float32]
    args: {sorted_inputs: {values: '=[list(range(50000))]'},
           values: {shape: [1, 8192], range: [0, 50000]}}
---
op: TridiagonalSolve
format: tensorflow
cases:
  - name: spline
    standalone: true
    dtypes: [float32]
    args: {diagonals: {shape: [3, 512]}, rhs: {shape: [512, 4]}}
---
op: Unique
format: tensorflow
cases:
  - name: ids
    standalone: true
    dtypes: [int64]
    args: {x: {shape: [1000000], range: [0, 50000]}}
