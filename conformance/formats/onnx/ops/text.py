"""Joining, splitting, cleaning and counting text."""

import itertools
import string
from collections import Counter
from collections.abc import Callable

import numpy as np

from conformance.accuracy.expected import Answer, Terms
from conformance.dtypes import DTYPES, Array
from conformance.formats.onnx.registry import Call, reference

_CASE_CHANGES: dict[str, Callable[[str], str]] = {
    "NONE": str,
    "LOWER": str.lower,
    "UPPER": str.upper,
}


@reference("StringConcat")
def string_concat(call: Call, x: Array, y: Array) -> Array:
    return np.asarray(x + y, object)


@reference("StringNormalizer")
def string_normalizer(call: Call, x: Array) -> Answer:
    fold = str if call.get("is_case_sensitive") else str.lower
    stopwords = {fold(word) for word in call.get("stopwords", [])}
    kept = [text for text in x.ravel().tolist() if fold(text) not in stopwords] or [""]
    changed = list(map(_CASE_CHANGES[call.get("case_change_action")], kept))
    # Outside ASCII, the case of a letter is up to the locale.
    undefined = [new != old and not old.isascii() for old, new in zip(kept, changed)]
    return Answer(np.array(changed, object, ndmin=x.ndim), undefined=np.array(undefined))


@reference("StringSplit")
def string_split(call: Call, x: Array) -> tuple[Array, Answer]:
    delimiter, most = call.get("delimiter") or None, call.get("maxsplit", -1)
    rows = {text: row for row, text in enumerate(dict.fromkeys(x.flat))}
    # "Leading or trailing whitespace is removed", so also from what `maxsplit` leaves unsplit.
    trimmed = "" if delimiter else string.whitespace
    parts = [text.strip(trimmed).split(delimiter, most) for text in rows]
    counts = np.array([len(pieces) for pieces in parts], np.int64)
    table = np.full((len(parts), counts.max(initial=0)), "", object)
    for row, pieces in zip(table, parts):
        row[: len(pieces)] = pieces
    order = np.array([rows[text] for text in x.flat], np.int64).reshape(x.shape)
    # Whether a delimiter splits the empty string into one part or none is not said.
    return table[order], Answer(counts[order], undefined=np.asarray(x == "") & bool(delimiter))


@reference("TfIdfVectorizer")
def tf_idf_vectorizer(call: Call, x: Array) -> Answer:
    pool = call.get("pool_strings" if x.dtype == object else "pool_int64s")
    sections = itertools.pairwise([*call.get("ngram_counts"), len(pool)])
    grams = [
        tuple(pool[start : start + length])
        for length, (first, end) in enumerate(sections, 1)
        for start in range(first, end, length)
    ]
    rows = np.atleast_2d(x).tolist()
    counts = np.zeros((len(rows), len(grams)))
    for row, tokens in enumerate(rows):
        found: Counter[tuple[object, ...]] = Counter()
        for length in range(call.get("min_gram_length"), call.get("max_gram_length") + 1):
            # A single token has nothing to skip between.
            for step in range(1, 2 if length == 1 else call.get("max_skip_count") + 2):
                found.update(zip(*(tokens[n * step :] for n in range(length))))
        counts[row] = [found[gram] for gram in grams]
    mode, columns = call.get("mode"), call.get("ngram_indexes")
    if mode == "IDF":
        counts = np.minimum(counts, 1)
    y, summed = np.zeros((2, len(rows), max(columns) + 1))
    y[:, columns] = counts * (1 if mode == "TF" else np.array(call.get("weights", 1.0)))
    # A runtime may add the weight each time that it finds the n-gram.
    summed[:, columns] = counts
    y, summed = (array.reshape(*x.shape[:-1], y.shape[1]) for array in (y, summed))
    return Answer(y, DTYPES["float32"], terms=Terms(np.abs(y), np.abs(y), summed))
