op: MelWeightMatrix
newest: 17
cell: output
params:
  num_mel_bins: =size(cap=128)
  dft_length: =one_of(size(), 256, 400, integer(1, 1024))
  # Half of the rate is exact in T2, so that the upper edge cannot be rounded past it.
  sample_rate: =one_of(16000, 8192, 8000) if bits(T2) == 16 else one_of(16000, 8192, 22050, 44100)
  _nyquist: =sample_rate / 2
  upper_edge_hertz: =one_of(_nyquist, real(_nyquist / 4, _nyquist))
  lower_edge_hertz: =one_of(0.0, real(0, upper_edge_hertz / 2))
  by_default: =one_of(false, true) if dtype == "float32" else false
require:
  - =0 <= lower_edge_hertz < upper_edge_hertz <= _nyquist
args:
  output_datatype: =null if by_default else dtype
accuracy: stated
cases:
  # 700 Hz is half way from 0 to 2100 Hz in mel, and the bins are 700 Hz apart.
  - name: one-band
    dtypes: [float32]
    args: {num_mel_bins: 1, dft_length: 6, sample_rate: 4200,
           lower_edge_hertz: 0, upper_edge_hertz: 2100}
    expect: {output: [[0], [1], [0.5], [0]]}
