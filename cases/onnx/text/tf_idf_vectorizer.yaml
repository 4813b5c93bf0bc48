op: TfIdfVectorizer
newest: 9
params:
  shape: =dims(0, 1, empty=true, cap=33) + [size(0, cap=256)]
  mode: =one_of("TF", "IDF", "TFIDF")
  max_gram_length: =integer(1, 3)
  min_gram_length: =integer(1, max_gram_length)
  max_skip_count: =integer(0, 3)
  tokens: =sample(category_pool(dtype, 0), 4)     # few, so that n-grams recur; the last is not pooled
  # The pool may have n-grams of lengths that are not counted, and none of some that are.
  longest: =integer(max_gram_length, max_gram_length + 1)
  grams: =[integer(int(n == max_gram_length), 3 ** n, cap=9) for n in range(1, longest + 1)]
  pool_seed: =integer(0, 999999)
  _pool: =pooled_grams(tokens[:3], grams, pool_seed)
  ngram_indexes: =one_of(range(sum(grams)), sample(range(sum(grams) + 2), sum(grams)))
  weighted: =one_of(true, true, false)
args:
  X: {shape: =shape, among: "=tokens[:3] * 2 + tokens"}
  ngram_counts: =[sum([(n + 1) * grams[n] for n in range(length)]) for length in range(longest)]
  pool_strings: =_pool if dtype == "string" else null
  pool_int64s: =_pool if dtype != "string" else null
  weights: {shape: [=sum(grams)], finite: true, when: =weighted}
accuracy: stated
cases:
  - name: weights-follow-the-pool
    dtypes: [int64]
    args:
      X: [5, 6, 5, 6]
      mode: TFIDF
      min_gram_length: 1
      max_gram_length: 2
      max_skip_count: 1
      pool_int64s: [5, 5, 5, 5, 6]
      ngram_counts: [0, 1]
      ngram_indexes: [2, 0, 1]
      weights: [1, 10, 100]
    expect: {Y: [10, 200, 2]}
