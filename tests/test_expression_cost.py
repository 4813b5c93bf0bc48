"""An expression that would take long or fill the memory is refused."""

from pathlib import Path

import pytest

from conformance.casefile.expressions import Expression, Scope
from conformance.errors import FileError, Location
from conformance.sampling.choices import RandomChooser
from conformance.sampling.draws import DRAW_NAMES, ORDINARY, Draws
from conformance.sampling.functions import PURE_FUNCTIONS


def value_of(text, **names):
    draws = Draws(RandomChooser(0), ORDINARY)
    scope = Scope(PURE_FUNCTIONS | {name: getattr(draws, name) for name in DRAW_NAMES})
    scope.reset(names)
    return scope.evaluate(Expression(text, Location(Path("a.yaml"), 1)))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("9 ** 9 ** 9", "4,096 bits"),
        ("(2 ** 4000) * (2 ** 4000)", "4,096 bits"),
        ("[[0] * 100000] * 100000", "steps"),
        ("'ab' * 10 ** 12", "steps"),
        ("[long for _ in range(5000)]", "steps"),
        ("[sum(range(100000)) for _ in range(5000)]", "steps"),
        ("[0 for a in range(999) for b in range(999)]", "too many"),
        ("[pooled_grams(range(499), [1, 1], 0) for _ in range(9999)]", "steps"),
        ("permutation(10 ** 6)", "steps"),
        ("divisor_of(10 ** 30)", "steps"),
        ("partition(10 ** 11, 2)", "steps"),
        ("partition(5, 10 ** 10, true)", "steps"),
        ("dims(9000, 9000)", "steps"),
        ("factors(1009, 10 ** 9)", "steps"),
        ("'%9999999999d' % 1", "f-string"),
        ("f'{1:9999999999}'", "99 at most"),
        ("1 + " * 5000 + "1", "10,000 characters"),
        ("-" * 9000 + "1", "nested too deeply"),
    ],
    ids=lambda text: text[:30],
)
def test_a_costly_expression_is_refused(text, cause):
    with pytest.raises(FileError, match=cause):
        value_of(text, long=[0] * 100_000)


def test_ordinary_ones_are_not():
    assert value_of("[2 ** 63 - 1, (-1) ** 10 ** 6, 7 % 4, f'{0.5:.2f}']") == [
        2**63 - 1,
        1,
        3,
        "0.50",
    ]
    assert value_of("len([[0] * 400] * 400)") == 400
