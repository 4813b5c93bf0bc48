# Not drawn, because the text is silent: alpha, more than 8 bits a sample, irreversible JPEG 2000,
# and damaged files, whose "empty matrix" has no stated shape.
op: ImageDecoder
newest: 20
params:
  pixel_format: =one_of(null, "RGB", "BGR", "Grayscale")
  format: =one_of("PNG", "BMP", "JPEG", "JPEG2000", "TIFF", "WEBP", "PPM")
  _modes: '={"JPEG": [], "JPEG2000": [], "WEBP": [], "PPM": ["1"]}'
  mode: =pick(["RGB", "RGB", "L"] + (_modes[format] if format in _modes else ["P", "1"]))
  # Chroma is halved along no axis, across, or along both.
  subsampling: =one_of(0, 1, 2) if format == "JPEG" and mode == "RGB" else null
  progressive: =one_of(false, true) if format == "JPEG" else null
  compression: =one_of("raw", "packbits", "tiff_lzw") if format == "TIFF" else null
  lossless: =one_of(true, false) if format == "WEBP" else format != "JPEG"
  height: =size(5 if subsampling else 1, cap=128)
  width: =size(5 if subsampling else 1, cap=128)
  picture_seed: =integer(0, 999999)
  # The weights of grey are not given, nor how WebP's chroma is upsampled.
  _colourful: =pixel_format != "Grayscale" and (lossless or format == "JPEG")
  _options: >-
    ={"quality": 90, "subsampling": subsampling or 0, "progressive": progressive} if format == "JPEG"
    else {"compression": compression} if compression else {"lossless": lossless}
  # A lossy picture is bright, so that the levels by which decoders differ are a small part of it.
  _darkest: =0 if lossless else 112
args:
  encoded_stream:
    =encoded_picture(format, _options, mode, [height, width], _darkest, _colourful, picture_seed)
accuracy: exact
cases:
  - name: formats
    matrix:
      format: [PNG, BMP, JPEG, JPEG2000, TIFF, WEBP, PPM]
      pixel_format: [RGB, BGR, Grayscale]
  - name: channels-are-reversed
    dtypes: [uint8]
    args:
      # The header "P6 2 1 255\n", then two pixels.
      encoded_stream: [80, 54, 32, 50, 32, 49, 32, 50, 53, 53, 10, 1, 2, 3, 250, 128, 0]
      pixel_format: BGR
    expect: {image: [[[3, 2, 1], [0, 128, 250]]]}
