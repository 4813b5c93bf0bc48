"""Whatever a case file holds, it gives items or a named mistake, never a traceback."""

import yaml
from hypothesis import given
from hypothesis import strategies as st
from planned import case, plan, written
from properties import seeded

from conformance.casefile.catalog import shipped_folder
from conformance.casefile.discovery import looks_like_case_file
from conformance.casefile.expressions import Scope
from conformance.casefile.reading import read_documents
from conformance.casefile.writing import case_file_text
from conformance.errors import FileError
from conformance.running.planning import Planner
from conformance.running.settings import Settings

SHIPPED = sorted((shipped_folder() / "onnx").rglob("*.yaml"))
PIECES = [
    *"[]{}:,-?#&*!|>'\"%@`=\t\n\r\0\xa0\x85“\u2212",
    *("&a ", "*a", "<<: ", "!!int ", "!!float ", "!%FF ", "---\n", "%YAML 1.2\n", ": ", "- "),
    *("op", "cases", "name", "args", "null", "1", "0x", "1_000", ".nan", "=(", "=1", "\\U"),
]
VALUES = [None, True, 0, -1, 1.5, "", "x", "=1", "=shape", [], [[]], [None], ["x"], {}, {"x": 1}]


def loads_or_is_a_named_mistake(folder, data):
    path = written(folder, data)
    looks_like_case_file(path)
    try:
        Planner(Settings(level="smoke"), ["onnx"]).file_items(path)
    except FileError as error:
        return bool(error.cause) and error.location.line >= 1
    return True


@seeded(200)
@given(st.binary() | st.lists(st.sampled_from(PIECES)).map(lambda parts: "".join(parts).encode()))
def test_any_bytes_load_or_are_a_named_mistake(tmp_path_factory, data):
    assert loads_or_is_a_named_mistake(tmp_path_factory.mktemp("bytes"), data)


@seeded(200)
@given(st.sampled_from(SHIPPED), st.randoms(use_true_random=True))
def test_a_mistyped_file_loads_or_is_a_named_mistake(tmp_path_factory, path, random):
    text = path.read_text(encoding="utf-8")
    start = random.randrange(len(text))
    text = text[:start] + random.choice(PIECES) + text[start + random.randrange(4) :]
    assert loads_or_is_a_named_mistake(tmp_path_factory.mktemp("text"), text.encode())


def places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


@seeded(200)
@given(
    st.sampled_from(SHIPPED + sorted((shipped_folder() / "graphs" / "onnx").rglob("*.yaml"))),
    st.randoms(use_true_random=True),
)
def test_a_wrong_value_anywhere_loads_or_is_a_named_mistake(tmp_path_factory, path, random):
    documents = list(yaml.load_all(path.read_bytes(), yaml.CBaseLoader))
    holder, key = random.choice(list(places(random.choice(documents))))
    holder[key] = random.choice(VALUES)
    if isinstance(holder, dict) and random.random() < 0.2:
        holder[random.choice([None, 1, "nodes", "when"])] = holder.pop(key)
    text = yaml.dump_all(documents, Dumper=PlainDumper, sort_keys=False)
    assert loads_or_is_a_named_mistake(tmp_path_factory.mktemp("value"), text.encode())


class PlainDumper(yaml.CSafeDumper):
    """Writes a number that was read as text without quotes again."""

    def resolve(self, kind, value, implicit):
        return super().resolve(kind, value, (False, False))


@seeded(200)
@given(st.lists(st.sampled_from([*PIECES, *"”é.e\ufeff\u2028"]), max_size=4).map("".join))
def test_text_that_we_write_reads_back_the_same(tmp_path_factory, text):
    path = written(tmp_path_factory.mktemp("own"), case_file_text({"a": [text]}, text).encode())
    assert Scope({}).evaluate(read_documents(path)[0][0]) == {"a": [text]}


@seeded(150)
@given(
    key=st.sampled_from(
        ["opsets", "dtypes", "marks", "params", "matrix", "args", "outputs", "skip"]
    ),
    value=st.recursive(
        st.sampled_from(
            ["null", "1", "-1", "1.5", "x", "shape", "input", "float32", "'=1'", "true"]
        ),
        lambda inner: st.one_of(
            st.lists(inner, max_size=2).map(lambda parts: f"[{', '.join(parts)}]"),
            st.tuples(st.sampled_from(["shape", "axis", "input", "values", "range"]), inner).map(
                lambda pair: "{{{}: {}}}".format(*pair)
            ),
        ),
        max_leaves=4,
    ),
)
def test_any_value_either_loads_or_is_a_named_mistake(tmp_path_factory, key, value):
    folder = tmp_path_factory.mktemp("any")
    try:
        items = plan(folder, case("Softmax", f"{key}: {value}"), level="smoke")
    except FileError as error:
        assert error.location.line in (3, 4)  # noqa: PT017
    else:
        assert len(items) == 1
