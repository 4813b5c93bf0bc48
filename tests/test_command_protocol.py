"""Properties of the command protocol's words, with no process."""

import contextlib
import itertools
import math
import re
import tracemalloc

import numpy as np
import pytest
from conformance_runners import command_values
from conformance_runners.command_replies import ProgramError, Replies
from conformance_runners.command_values import ProtocolError, encoded
from hypothesis import given
from hypothesis import strategies as st
from properties import same, seeded
from user_project import CHECKOUT

from conformance import Unsupported
from conformance.dtypes import DTYPES

PLAIN = {name: dtype for name, dtype in DTYPES.items() if not name.startswith("q")}
TAG = b"0a1b2c3d"


def replies_from(chunks):
    """It raises EOFError where a program would keep the harness waiting."""
    chunks = iter(chunks)

    def read():
        for chunk in chunks:
            return chunk
        raise EOFError

    return Replies(read, lambda stray: None)


def reply_to(text):
    return replies_from([b"@%b %b\n" % (TAG, text)]).reply(TAG)


def lines_of(values):
    text = b"".join(part for value in values for part in encoded(value, ""))
    return [b"ok %d" % len(values), *text.splitlines(), b"end"]


@st.composite
def tensors(draw):
    dtype = draw(st.sampled_from(list(PLAIN.values())))
    shape = draw(st.lists(st.sampled_from([0, 1, 2, 7]), max_size=3))
    count = math.prod(shape)
    if dtype.kind == "string":
        texts = draw(st.lists(st.binary(max_size=8), min_size=1, max_size=3)) * count
        flat = np.array([text.decode(errors="surrogateescape") for text in texts[:count]], object)
    else:
        top = 2 if dtype.kind == "bool" else 1 << min(dtype.bits, 8)
        generator = np.random.default_rng(draw(st.integers(0, 99)))
        flat = generator.integers(top, size=count * dtype.numpy.itemsize, dtype=np.uint8)
    return flat.view(dtype.numpy).reshape(shape)


values = st.lists(tensors() | st.none() | st.lists(tensors(), max_size=2), max_size=3)
logs = st.binary(max_size=20).filter(lambda text: TAG not in text)


def test_the_protocol_has_every_dtype_under_its_usual_name():
    assert {name: dtype.numpy for name, dtype in PLAIN.items()} == command_values.DTYPES


@seeded(80)
@given(values, st.lists(logs, min_size=1), st.sampled_from([b"\n", b"\r\n", b"\r\r\n"]), st.data())
def test_values_survive_logs_line_ends_and_any_cut(values, logs, line_end, data):
    lines = zip(itertools.cycle(logs), lines_of(values))
    stream = b"".join(b"%b@%b %b%b" % (log, TAG, line, line_end) for log, line in lines)
    cuts = [0, *sorted(data.draw(st.lists(st.integers(0, len(stream))))), len(stream)]
    chunks = [stream[start:end] for start, end in itertools.pairwise(cuts)]
    assert same(replies_from(chunks).reply(TAG), values)


@pytest.mark.parametrize("chunk", [4099, 65536, 65537])
@pytest.mark.parametrize("log", [0, 65530, 200_001])
def test_a_reply_may_be_one_long_line(chunk, log):
    values = [np.arange(40_000, dtype=np.int32), np.array(["a", "bc"] * 9000, object)]
    stream = b"%b@%b %b\n" % (b"." * log, TAG, b" ".join(lines_of(values)))
    chunks = (stream[start : start + chunk] for start in range(0, len(stream), chunk))
    assert same(replies_from(chunks).reply(TAG), values)


@seeded(80)
@given(values)
def test_what_is_sent_is_short_lines_of_plain_text(values):
    for line in lines_of([*values, np.zeros(2000), np.array("\x03" * 2000, object)]):
        assert len(line) < 1000
        assert not line.strip(b"abcdefghijklmnopqrstuvwxyz0123456789 ")


WORDS = [b"ok", b"end", b"tensor", b"sequence", b"map", b"none", b"string", b"bool", b"int4"]
WORDS += [b"0", b"1", b"2", b"-1", b"33", b"9" * 19, b"9" * 5000, b"error", b"unsupported"]
words = st.sampled_from(WORDS) | st.binary(min_size=1, max_size=4)


@seeded(200)
@given(values, st.lists(st.tuples(st.integers(0, 30), st.integers(0, 2), st.lists(words))))
def test_a_damaged_reply_is_refused_by_name_and_spares_the_next(values, edits):
    damaged = b" ".join(lines_of(values)).split()
    for start, length, inserted in edits[:2]:
        start %= len(damaged) + 1
        damaged[start : start + length] = inserted[:3]
    first = b"@%b %b\n@%b ? ?\n" % (TAG, b" ".join(damaged), TAG)
    replies = replies_from([first, b"@next %b\n" % b" ".join(lines_of(values))])
    with contextlib.suppress(ProtocolError, ProgramError, Unsupported):
        replies.reply(TAG)
    assert same(replies.reply(b"next"), values)


@seeded(80)
@given(values, st.data())
def test_a_reply_that_is_cut_short_gives_no_outputs(values, data):
    whole = b" ".join(lines_of(values))
    with pytest.raises((ProtocolError, EOFError)):
        reply_to(whole[: data.draw(st.integers(0, len(whole) - 1))])


@seeded(80)
@given(st.lists(st.lists(words | st.sampled_from([b"formats", b"onnx", b"version"]), max_size=3)))
def test_any_greeting_names_a_format_or_is_refused(lines):
    text = b"".join(
        b"@hello %b\n" % b" ".join(line) for line in [[b"protocol 1"], *lines, [b"end"]]
    )
    with contextlib.suppress(ProtocolError):
        assert replies_from([text]).greeting().formats == {"onnx"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (b"tensor float32 0 4 0000C03f", np.array(1.5, np.float32)),
        (b"tensor bfloat16 1 1 2 c03f", np.array([1.5], "bfloat16")),
        (b"tensor int16 2 1 2 4 0 10 0ffff", np.array([[1, -1]], np.int16)),
        (b"tensor int4 1 3 3 0f f8 07", np.array([-1, -8, 7], "int4")),
        (b"tensor bool 1 2 2 00ff", np.array([False, True])),
        (b"tensor complex64 0 8 0000803f00000040", np.array(1 + 2j, np.complex64)),
        (b"tensor string 1 2 2 c3a9 0", np.array(["é", ""], object)),
        (b"sequence 2 tensor uint8 2 0 3 0 none", [np.empty((0, 3), np.uint8), None]),
    ],
)
def test_the_words_have_a_fixed_meaning(text, expected):
    assert same(reply_to(b"ok 1 %b end" % text), [expected])


def test_the_manual_has_every_dtype_and_its_examples_are_valid():
    manual = (CHECKOUT / "docs/protocol.md").read_text(encoding="utf-8")
    assert [name for name in PLAIN if f"{name}`" not in manual] == []
    examples = re.findall(r"^\| `((?:tensor|sequence|map) .* .*\w)` \|", manual, re.MULTILINE)
    assert len(reply_to(f"ok {len(examples)} {' '.join(examples)} end".encode())) == 7


def test_the_entries_of_a_map_take_the_types_of_its_input():
    text = b" ".join(b"".join(encoded({"a": 1.5}, "map(string,float32)")).split())
    assert text == b"map 1 tensor string 0 1 61 tensor float32 0 4 0000c03f"
    assert reply_to(b"ok 1 %b end" % text) == [{"a": np.float32(1.5)}]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (b"ok 99999999999", "limit"),
        (b"ok 1 sequence 99999999", "limit"),
        (b"ok 1 map 99999999", "limit"),
        (b"ok 1 " + b"sequence 1 " * 5000, "nested"),
        (b"ok 1 tensor int8 99999999", "rank"),
        (b"ok 1 tensor int8 1 1073741824 1073741824", "limit"),
        (b"ok 1 tensor int64 3 0 9999999999 9999999999 0", "limit"),
        (b"ok 1 tensor string 1 99999999", "limit"),
        (b"ok 1 tensor string 0 99999999999", "limit"),
        (b"ok 1 tensor int8 1 999999999 999999999 00 end", "hex digits"),
        (b"ok 1 tensor int8 1 2 99999999999", r"int8\[2\] has 2 bytes"),
        (b"ok 1 tensor int8 0 1 0000", "too many digits"),
        (b"ok 1 tensor float 0", "a dtype"),
        (b"ok 1 map 1 none none", "keys"),
        (b"ok 1 map 2" + b" tensor int8 0 1 00" * 4, "distinct"),
        (b"ok 0 none", "expected `end`"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_refusal_waits_for_no_data_and_takes_no_memory(text, cause):
    tracemalloc.start()
    try:
        with pytest.raises(ProtocolError, match=cause):
            reply_to(text)
        assert tracemalloc.get_traced_memory()[1] < 1 << 22
    finally:
        tracemalloc.stop()


def test_a_flood_with_no_line_end_is_not_kept():
    replies = replies_from(itertools.repeat(b"x" * 65536, 500))
    with pytest.raises(EOFError):
        replies.reply(TAG)
    assert len(replies.unfinished) <= 1 << 17
