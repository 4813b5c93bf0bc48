"""The bounds let right arithmetic through, and catch arithmetic that is slightly wrong."""

import ml_dtypes
import numpy as np
import onnx
import pytest
from corpus import checks_of, items_of

from conformance import Model
from conformance.accuracy.bounds import Arithmetic
from conformance.accuracy.comparison import first_difference, why_unprovable
from conformance.accuracy.evaluation import Operation, evaluate, given
from conformance.accuracy.expected import map_leaves
from conformance.accuracy.stored import around_stored
from conformance.dtypes import DTYPES
from conformance.formats import get_format, reference_outputs
from conformance.formats.interface import Judging
from conformance.running.planning import Planner
from conformance.running.settings import Settings


def expect(body, arithmetic=None, **inputs):
    header = ", ".join(
        f"{onnx.TensorProto.DataType.Name(onnx.helper.np_dtype_to_tensor_dtype(x.dtype)).lower()}"
        f"{list(x.shape)} {name}"
        for name, x in inputs.items()
    )
    text = f'<ir_version: 10, opset_import: ["" : 21]> g ({header}) => (y) {{ {body} }}'
    model = Model("onnx", onnx.parser.parse_model(text).SerializeToString(), {}, ("y",))
    with np.errstate(all="ignore"):
        return get_format("onnx").expect(model, inputs, Judging(arithmetic or Arithmetic()))


def accepts(expected, values):
    with np.errstate(all="ignore"):
        return (
            first_difference(["y"], expected, [np.array(values, expected[0].value.dtype)]) is None
        )


def single(*values):
    return np.array(values, np.float32)


def test_the_bound_of_a_sum_is_the_documented_one():
    (y,) = expect("y = MatMul(a, b)", a=single(0.5, -1.5), b=single(3, 0.5))
    assert y.allowed == (8 + 2 / 2) * 2.0**-23 * 2.25 + 3 * 2.0**-126


@pytest.mark.parametrize(("variance", "may_be_flushed"), [(4, True), (0.25, False)])
def test_a_folded_scale_may_be_flushed_only_if_it_is_subnormal(variance, may_be_flushed):
    x, scale, zero = single(2.0**100).reshape(1, 1), single(2.0**-126), single(0)
    body = "y = BatchNormalization<epsilon = 0.0>(x, g, b, m, v)"
    y = expect(body, x=x, g=scale, b=zero, m=zero, v=single(variance))
    assert accepts(y, [[2.0**-26 / variance**0.5]])
    assert accepts(y, [[0]]) == may_be_flushed


def test_both_products_of_a_folded_scale_may_be_flushed():
    def expected(x):
        body = "y = BatchNormalization<epsilon = 0.0>(x, g, b, m, v)"
        others = {"g": single(2.0**-126), "b": single(0), "m": single(0.75), "v": single(1)}
        return expect(body, x=single(x).reshape(1, 1), **others)

    assert accepts(expected(-0.75), [[0]])
    assert not accepts(expected(-4), [[0]])


def test_one_operation_must_be_correctly_rounded():
    expected = expect("y = Add(a, b)", a=single(0.1), b=single(0.2))
    right = single(0.1) + single(0.2)
    assert accepts(expected, right)
    assert not accepts(expected, np.nextafter(right, np.float32(1)))


FUSED = Arithmetic(fused=True)


def test_among_several_ops_a_sum_may_be_reordered_but_not_changed():
    x, a, b = single(1024), single(-1024), single(0.1)
    body = "s = Add(x, a) y = Add(s, b)"
    assert not accepts(expect(body, x=x, a=a, b=b), x + (a + b))
    assert accepts(expect(body, FUSED, x=x, a=a, b=b), x + (a + b))
    assert not accepts(expect(body, FUSED, x=x, a=a, b=b), [0.102])


def test_errors_reach_a_product_whatever_the_signs_of_its_weights():
    x, w = np.ones(64, np.float32), np.resize(single(1, -1), 64)
    (first,) = expect("y = Exp(x)", x=x)
    (second,) = expect("e = Exp(x) y = MatMul(e, w)", x=x, w=w)
    (own,) = expect("y = MatMul(e, w)", e=first.value, w=w)
    assert second.allowed - own.allowed == pytest.approx(first.allowed.sum(), rel=1e-3)


def test_a_bound_grows_with_the_length_of_a_chain_and_no_faster():
    def chain(length):
        steps = " ".join(f"x{n + 1} = Mul(x{n}, a)" for n in range(length))
        return expect(f"{steps} y = Neg(x{length})", FUSED, x0=single(1.5), a=single(1))[0].allowed

    assert chain(4) < chain(16) < 5 * chain(4)


def test_a_rewrite_may_avoid_a_nan_or_lose_the_sign_of_a_zero():
    (y,) = expect("p = Mul(x, z) y = Neg(p)", FUSED, x=single(np.inf, 2), z=single(0))
    assert y.undefined.tolist() == [True, False]
    assert accepts(expect("r = Mul(a, a) y = Concat <axis = 0> (r)", a=single(0.0)), [-0.0])


def test_a_scale_may_be_folded_into_the_terms_of_a_sum():
    body = "p = MatMul(x, w) y = Mul(p, s)"
    x, w, s = (np.array(v, np.float16) for v in ([3, 3, 3, 3], [7, -3, -3, -1], 0.3))
    assert accepts(expect(body, FUSED, x=x, w=w, s=s), x @ (w * s))
    (y,) = expect(body, FUSED, x=single(1e19, 1e19), w=single(1e10, -1e10), s=np.float32(1e10))
    assert y.undefined


def test_what_an_op_leaves_open_for_any_possible_input_stays_open():
    (y,) = expect("p = Mul(x, z) y = Sign(p)", FUSED, x=single(np.inf, 2), z=single(3))
    assert y.undefined.tolist() == [True, False]


def test_a_result_of_zeros_is_judged():
    assert not why_unprovable(expect("p = Mul(x, z) y = Neg(p)", FUSED, x=single(2), z=single(0)))


def test_a_tie_in_quantizing_leaves_the_other_elements_judged():
    body = "e = Sqrt(x) q = QuantizeLinear(e, s) y = DequantizeLinear(q, s)"
    expected = expect(body, FUSED, x=single(6.25, 49), s=np.float32(1))
    assert accepts(expected, [2, 7])
    assert accepts(expected, [3, 7])
    assert not accepts(expected, [4, 7])
    assert not accepts(expected, [2, 8])


def test_only_data_movement_keeps_the_sign_of_zero():
    assert not accepts(expect("y = Concat <axis = 0> (a)", a=single(-0.0)), [0.0])
    assert accepts(expect("y = Relu(a)", a=single(-0.0)), [0.0])


def test_infinity_is_right_only_where_the_bound_reaches_it():
    expected = expect("y = Exp(a)", a=single(100, 1, np.nan))
    assert accepts(expected, [np.inf, np.e, np.nan])
    for wrong in (
        [3e38, np.e, np.nan],
        [-np.inf, np.e, np.nan],
        [np.inf, np.inf, np.nan],
        [np.inf, np.e, 0],
    ):
        assert not accepts(expected, wrong)


def test_integers_are_exact_and_their_overflow_is_not_judged():
    expected = expect("y = Add(a, b)", a=np.array([2**53, 2**63 - 1]), b=np.array([1, 1]))
    assert accepts(expected, [2**53 + 1, 5])
    assert not accepts(expected, [2**53, 5])
    assert why_unprovable(expect("y = Add(a, a)", a=np.array([100], np.int8)))


def test_near_a_tie_either_neighbour_is_right_but_an_exact_tie_goes_to_even():
    near = expect("y = QuantizeLinear(x, s)", x=single(0.25), s=single(0.1))
    assert [accepts(near, [n]) for n in (1, 2, 3, 4)] == [False, True, True, False]
    exact = expect("y = QuantizeLinear(x, s)", x=single(1.25), s=single(0.5))
    assert [accepts(exact, [n]) for n in (2, 3)] == [True, False]


def test_a_wide_bound_proves_nothing_but_still_catches():
    expected = expect("y = ReduceSum(a)", a=np.array([1000.5, -1000], np.float16))
    assert "too wide" in why_unprovable(expected)
    assert not accepts(expected, [100])


def test_a_long_sum_of_whole_numbers_shows_one_dropped_term():
    x = np.random.default_rng(0).integers(-3, 4, 65_536).astype(np.float32)
    expected = expect("y = ReduceSum(a)", a=x)
    assert why_unprovable(expected) is None
    assert not accepts(expected, [x.sum() + 1])


def test_errors_carry_through_a_graph_and_allow_for_a_fusion():
    a, b = single(1 + 2**-12), single(1)
    expected = expect("p = Mul(a, a) y = Sub(p, b)", a=a, b=b)
    assert accepts(expected, a * a - b)
    assert accepts(expected, a.astype(np.float64) ** 2 - 1)
    assert not accepts(expected, a * a - b + 1e-5)


@pytest.mark.parametrize(
    ("precision", "dtype"), [("float16", np.float16), ("bfloat16", ml_dtypes.bfloat16)]
)
def test_a_stated_precision_widens_the_bound(precision, dtype):
    a, b = np.random.default_rng(0).standard_normal((2, 4, 4), np.float32)
    coarse = (a.astype(dtype) @ b.astype(dtype)).astype(np.float32)
    assert not accepts(expect("y = MatMul(a, b)", a=a, b=b), coarse)
    widened = expect("y = MatMul(a, b)", Arithmetic(precision), a=a, b=b)
    assert accepts(widened, coarse)
    assert not accepts(widened, coarse + 1)
    assert accepts(
        expect("y = Relu(a)", Arithmetic(precision), a=a), np.maximum(a.astype(dtype), 0)
    )


@pytest.mark.parametrize(
    "op", ["Add", "Exp", "Softmax", "BatchNormalization", "Conv", "MatMul", "LSTM"]
)
@pytest.mark.parametrize(("dtype", "coarser"), [("float64", np.float32), ("float32", np.float16)])
def test_the_sweep_catches_a_backend_that_computes_in_a_coarser_type(op, dtype, coarser):
    def rounded(x):
        return x.astype(coarser).astype(x.dtype) if x.dtype == dtype else x

    sweeps = [
        i for i in items_of("onnx", op) if (i.identity.dtype, i.identity.case) == (dtype, "sweep")
    ]
    with np.errstate(all="ignore"):
        caught = [
            first_difference(
                check.model.output_names,
                check.expected,
                map_leaves(rounded, reference_outputs(check.model, check.inputs)),
            )
            for check in checks_of(sweeps[-1], samples=32)
        ]
    assert sum(map(bool, caught)) >= 8


def test_the_recurrent_model_follows_how_far_noise_in_the_inputs_moves_the_result():
    def allowed(gain):
        operation = Operation(
            lambda xs: [np.sin(gain * xs[0])],
            "recurrent",
            [DTYPES["float32"]],
            Arithmetic(),
            [True],
        )
        (y,) = evaluate(operation, [given(np.linspace(0.5, 1, 64, dtype=np.float32), Arithmetic())])
        return y.allowed.max() / (8 * 2.0**-23)

    assert 1 < allowed(1) < 1 + 4
    assert 1 + 4 * 50 < allowed(100) < 1 + 4 * 100


def test_a_stored_value_that_breaks_the_property_is_not_waved_through():
    (reference,) = expect(
        "k = Constant <value_ints = [2]> () v, y = TopK <sorted = 0> (a, k)", a=single(1, 9, 5)
    )
    assert accepts([around_stored(np.array([1, 2]), reference, Arithmetic())], [2, 1])
    assert not accepts([around_stored(np.array([0, 1]), reference, Arithmetic())], [2, 1])


def test_a_mean_is_not_judged_where_its_sum_may_overflow():
    assert "no answer" in why_unprovable(expect("y = ReduceMean(a)", a=single(*[1e38] * 8)))


@pytest.mark.parametrize(
    "op",
    ["Sub", "Equal", "TopK", "Unique", "Constant", "Clip", "Range", "NonZero", "Conv", "Softmax"],
)
@pytest.mark.parametrize("precision", ["float16", "bfloat16"])
def test_a_backend_that_states_its_precision_gets_no_false_alarm(op, precision):
    def rounded(x):
        return x.astype(precision).astype(x.dtype) if x.dtype == np.float32 else x

    for item in [item for item in items_of("onnx", op) if item.identity.dtype == "float32"]:
        for check in checks_of(item, precision=precision):
            with np.errstate(all="ignore"):
                outputs = reference_outputs(check.model, map_leaves(rounded, check.inputs))
                names, outputs = check.model.output_names, map_leaves(rounded, outputs)
                assert first_difference(names, check.expected, outputs) is None, check.params


def test_errors_of_opposite_sign_are_allowed_for():
    a, b = single(1.0004), single(0.9998)
    assert accepts(expect("y = Sub(a, b)", Arithmetic("float16"), a=a, b=b), [0])


def test_each_product_of_a_sum_may_be_flushed_to_zero():
    assert accepts(expect("y = MatMul(a, b)", a=single(*[2.0**-126] * 4), b=single(*[0.75] * 4)), 0)


@pytest.mark.parametrize(("dtype", "may_fall_short"), [("qint32", True), ("qint16", False)])
def test_a_saturated_code_is_no_more_exact_than_float32(tmp_path, dtype, may_fall_short):
    args = f"{{input: 1, min_range: -1, max_range: 0.3325, T: {dtype}}}"
    case = f"{{name: a, dtypes: {dtype}, standalone: true, args: {args}}}"
    (tmp_path / "q.yaml").write_text(f"op: QuantizeV2\nformat: tensorflow\ncases: [{case}]")
    (item,) = Planner(Settings(), ["tensorflow"]).file_items(tmp_path / "q.yaml")
    codes = checks_of(item, samples=1)[0].expected[:1]
    assert accepts(codes, DTYPES[dtype].max - 255) == may_fall_short
    assert not accepts(codes, DTYPES[dtype].max - 30_000)
