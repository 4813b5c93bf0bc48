"""Files as people save and type them mean what clean ones do, or the slip is named."""

import unicodedata

import pytest
from corpus import checks_of
from planned import plan, refusal, written

from conformance.casefile.discovery import looks_like_case_file
from conformance.casefile.documents import load_case_file
from conformance.casefile.fields import Keys
from conformance.casefile.reading import parse, read_documents
from conformance.dtypes import type_named
from conformance.errors import FileError

CLEAN = """\
op: Add
params:
  n: =1000 if dtype == "float16" and true else null
args:
  A: {shape: [=n], range: [0, .inf], constant: false, dtype: float16}
  B: {shape: [1], among: [2000]}
outputs: [C]
accuracy: rounded
omit: [{when: =version < 14, reason: old}]
cases:
  - name: café
    opsets: [14]
    dtypes: [float16]
    marks: [nightly]
    params: {}
"""


def meaning(folder, data):
    items = plan(folder, data, opsets=[14], dtypes=["float16"])
    return [
        (
            item.identity.id,
            item.marks,
            check.model.data,
            list(map(bytes, check.inputs.values())),
        )
        for item in items
        for check in checks_of(item, samples=2)
    ]


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", " \t\n"),
        ("op:", "\ufeff# ours\n---\nop:"),
        ("op: ", "op:\t"),
        ("float16", "FLOAT16"),
        ("float16", "fp16"),
        ("float16", "torch.half"),
        ("dtype ==", "dtype=="),
        ('== "float16"', "in ['F16', 'bf16']"),
        ("000", "_000"),
        ("true else null", "True else None"),
        ("false", "no"),
        ("false", "Off"),
        (".inf", "inf"),
        ("café", unicodedata.normalize("NFD", "café")),
        ("café", "!!str café"),
        ("[1], among: [2000]", "1, among: 2e3"),
        ("[C]", "C"),
        ("[14]", "14"),
        ("[14]", "'14'"),
        ("[2000]", "[2000000e-3]"),
        ("[float16]", "float16"),
        ("[nightly]", "nightly"),
        ("[{when: =version < 14, reason: old}]", "{when: =version < 14, reason: 2019}"),
        ("  - name", "    name"),
        ("params: {}", "params:"),
        ("opsets: [14]", "<<: [&a {opsets: 14, marks: x}, {opsets: 7}, *a]"),
    ],
)
def test_another_spelling_means_the_same(tmp_path, clean, typed):
    assert clean in CLEAN
    wanted = meaning(tmp_path, CLEAN)
    assert len(wanted) == 4
    assert meaning(tmp_path, CLEAN.replace(clean, typed).encode()) == wanted
    assert all(map(looks_like_case_file, tmp_path.iterdir()))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    ("text", "is_one"),
    [
        ("# ours\r\n- op: Relu\r\n  reason: slow\r\n", False),
        ("---\n- {op: [Add, Relu], versions: 14}", False),
        ("- op: Relu\n  cases: [{name: ours}]", True),
    ],
)
def test_known_failures_and_claims_are_no_case_files(tmp_path, text, is_one, encoding):
    assert looks_like_case_file(written(tmp_path, text.encode(encoding))) is is_one


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16-le", "utf-16-be"])
def test_an_encoding_with_a_mark_means_the_same(tmp_path, encoding):
    marked = CLEAN if encoding == "utf-8-sig" else "\ufeff" + CLEAN
    assert meaning(tmp_path, marked.encode(encoding)) == meaning(tmp_path, CLEAN)


@pytest.mark.parametrize(
    ("clean", "typed", "line", "cause"),
    [
        ("  B:", "\tB:", 6, "not tabs"),
        ("  B:", "\xa0\xa0B:", 6, "no-break space"),
        ("accuracy: ", "accuracy:\xa0", 8, "no-break space"),
        ("rounded", "rounded\u200b", 8, "zero width space"),
        ("[=n]", "[“=n”]", 5, "left double quotation mark"),
        ('"float16"', "“float16”", 3, "U+201C"),
        ("[0,", "[\u22121,", 5, "minus sign"),
        ("op: Add", "```yaml\nop: Add", 1, "remove the ```"),
        ("[float16]", "[int]", 13, "write int32 or int64"),
        ("[float16]", "[fp8]", 13, "ambiguous"),
        ("dtype: float16", "dtype: 10", 5, "unknown dtype '10'"),
        ("constant: false", "when: version > 3", 5, "starts with `=`"),
        ("params: {}", "skip: no", 15, "leave `skip` out"),
        ("params: {}", "params: {symbolic: yes}", 15, "true or false"),
        ("params: {}", "params: shape:[1]", 15, "a space after the colon"),
        ("[14]", "*opsets", 12, "no anchor &opsets"),
        ("[14]", "!!python/tuple [14]", 12, "!!python/tuple is not read"),
        ("café", "=op", 11, "an expression cannot stand here"),
        ("params: {}", "<<: 1", 15, "`<<` takes keys"),
    ],
)
def test_a_slip_is_named_with_its_line(tmp_path, clean, typed, line, cause):
    with pytest.raises(FileError) as raised:
        meaning(tmp_path, CLEAN.replace(clean, typed).encode())
    assert (raised.value.location.line, cause in raised.value.cause) == (line, True), raised.value


def test_a_number_that_stands_for_text_keeps_its_spelling(tmp_path):
    class Versions(Keys):
        runtime: dict[str, str]

    ((value, source),) = read_documents(written(tmp_path, "runtime: {ours: 1.20, 007: 1e3}"))
    assert parse(Versions, value, source).runtime == {"ours": "1.20", "007": "1e3"}
    (loaded,) = load_case_file(written(tmp_path, "op: Relu\ncases: {name: 1.10, args: {0: 1}}"))
    assert (loaded.document.cases[0].name, loaded.document.cases[0].args) == ("1.10", {"0": 1})


@pytest.mark.parametrize(
    ("name", "spellings"),
    [
        ("float32", ["float", "FP32", "np.float32", "DT_FLOAT", "TensorProto.FLOAT", " f32 "]),
        ("uint8", ["u8", "tf.uint8", "tensor(uint8)"]),
        ("map(int64,float32)", ["Map( i64 , float )", "map(int64, tensor(float))"]),
    ],
)
def test_a_dtype_has_many_spellings(name, spellings):
    assert {type_named(spelling).name for spelling in spellings} == {name}


def test_a_model_path_may_be_written_as_on_windows(tmp_path):
    (tmp_path / "模型 1").mkdir()
    text = '<ir_version: 10, opset_import: ["": 21]> g (float[1] x) => (float[1] y) { y = Abs(x) }'
    (tmp_path / "模型 1" / "é.txt").write_text(text, encoding="utf-8-sig")
    assert refusal(written(tmp_path, "cases: {name: a, model: 模型 1\\é.txt}")) is None


def test_one_node_may_stand_in_place_of_a_list(tmp_path):
    text = "graph: {nodes: {op: Abs, inputs: x, outputs: y}, outputs: y}\nargs: {x: {shape: 3}}"
    assert refusal(written(tmp_path, text)) is None
