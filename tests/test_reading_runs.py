"""The reader of results.jsonl."""

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from made_runs import END, FAILURE, failed_item, text_of
from properties import JSON_VALUES, seeded

from conformance import UsageError, read_run

HEADER = {"type": "run", "schema": 1, "backend": "cpu", "planned": 2}


class Slim(msgspec.Struct):
    id: str
    counts: dict[str, int]


WHOLE = [HEADER, failed_item("a"), failed_item("b"), END]


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs") / "20300101T000000Z-my-npu-0a1b2c"
    folder.mkdir()

    def read(data, *slim):
        (folder / "results.jsonl").write_bytes(data)
        return read_run(folder.parent, *slim)

    return read


@pytest.mark.parametrize(
    "data",
    [
        text_of(*WHOLE),
        b"\xef\xbb\xbf" + text_of(*WHOLE),
        text_of(*WHOLE).replace(b"\n", b"\r\n"),
        text_of(*WHOLE).replace(b"\n", b"\n\n"),
        text_of(*WHOLE).rstrip(),
        text_of(*WHOLE, sort_keys=True, ensure_ascii=False, separators=(",", ":")),
    ],
    ids=["clean", "marked", "crlf", "blank lines", "no last newline", "another writer"],
)
def test_a_run_reads_the_same_however_it_was_saved(read, data):
    run = read(data)
    assert (run.header["backend"], run.items, run.complete) == ("cpu", WHOLE[1:3], True)
    assert read(data, Slim).items == [Slim("a", {"error": 1}), Slim("b", {"error": 1})]


def test_a_run_cut_at_any_byte_keeps_its_whole_items_and_is_incomplete(read):
    data = text_of(*WHOLE, ensure_ascii=False)
    for size in range(len(data) - 1):
        run = read(data[:size])
        assert run.items == WHOLE[1 : data[: size + 1].count(b"\n")]
        assert not run.complete


def test_an_empty_file_is_an_incomplete_run_of_the_backend_that_its_folder_names(read):
    run = read(b"")
    assert (run.header["backend"], run.header["filters"], run.complete) == ("my-npu", {}, False)


def test_an_end_record_does_not_make_up_for_missing_items(read):
    assert not read(text_of(HEADER, failed_item("a"), END)).complete
    assert not read(text_of(HEADER, failed_item("a"), END), Slim).complete


def test_a_lone_surrogate_in_a_message_does_not_cost_the_run(read):
    data = text_of(HEADER, failed_item("a", failures=[FAILURE | {"message": "no \udc80 file"}]))
    assert read(data).items[0]["failures"][0]["message"] == "no ? file"
    assert len(read(data, Slim).items) == 1


def test_documented_keys_that_are_left_out_are_filled_in(read):
    least = {"type": "item", "id": "a", "ops": [], "counts": {}}
    [found] = read(
        text_of(HEADER, least | {"failures": [{"outcome": "crash", "message": ""}]})
    ).items
    assert (found["case"], found["failures"][0]["known"], "graph" in found) == (None, False, False)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (text_of(HEADER | {"schema": 2}), r":1: schema 2 is newer .* upgrade"),
        (text_of({"type": "run", "backend": "cpu"}), r":1: `schema` must be 1"),
        (text_of(HEADER | {"started": "last night"}), r":1: .*started"),
        (text_of(failed_item("a")), r":1: results start with a `run` record"),
        (b"hello", r":1: the line is not JSON"),
        (text_of(*WHOLE).decode().encode("utf-16"), r":1: .*UTF-16"),
        (text_of(HEADER) + b'{"type": "item", "id\n' + text_of(END), r":2: the line is not JSON"),
        (text_of(HEADER, [1]), r":2: Expected `object`"),
        (text_of(HEADER) + b"[" * 100_000 + b"\n", r":2: "),
        (text_of(HEADER, {"type": "iten"}), r":2: .*did you mean 'item'"),
        (text_of(HEADER, failed_item("a"), failed_item("b", counts={"fine": 1})), r":3: .*'fine'"),
        (text_of(HEADER, failed_item("a", failures=[{"outcome": "error"}])), r":2: .*`message`"),
        (text_of(*WHOLE, *WHOLE), r":5: a file holds one run"),
        (text_of(HEADER, HEADER), r":2: a file holds one run"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_anything_else_is_refused_with_its_file_and_line(read, data, message):
    with pytest.raises(UsageError, match=rf"results\.jsonl{message}"):
        read(data)


@seeded()
@given(JSON_VALUES, st.text())
def test_unknown_keys_and_any_text_survive(read, value, text):
    written = failed_item(text, later=value, failures=[FAILURE | {"message": text, "later": value}])
    run = read(text_of(HEADER | {"later": value}, written))
    assert (run.header["later"], run.items) == (value, [written])


@seeded()
@given(st.sampled_from(["id", "ops", "version", "counts", "failures"]), JSON_VALUES)
def test_an_item_that_is_read_has_the_documented_types(read, key, value):
    try:
        [found] = read(text_of(HEADER, failed_item("a", **{key: value}))).items
    except UsageError:
        return
    assert all(type(text) is str for text in (found["id"], *found["ops"]))
    assert found["version"] is None or type(found["version"]) is int
    assert all(count >= 0 for count in found["counts"].values())
    assert all(type(failure["message"]) is str for failure in found["failures"])


@seeded()
@given(st.integers(0, len(text_of(*WHOLE))), st.integers(0, 3), st.binary(max_size=3))
def test_damage_gives_a_message_or_a_run_that_is_complete_only_with_every_item(read, at, cut, new):
    data = text_of(*WHOLE)
    for slim in ((), (Slim,)):
        try:
            run = read(data[:at] + new + data[at + cut :], *slim)
        except UsageError:
            continue
        assert len(run.items) == 2 or not run.complete
