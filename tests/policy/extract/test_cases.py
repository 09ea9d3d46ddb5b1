import pytest

from tests.policy.extract.support import CASES, load_cases


@pytest.mark.parametrize(
    "case",
    [
        pytest.param(case, id=f"{path.stem}-{case.name}")
        for path in sorted(CASES.glob("*.txt"))
        for case in load_cases(path)
    ],
)
def test_verdicts(case):
    assert case.expected
    assert not case.wrong_verdicts()
