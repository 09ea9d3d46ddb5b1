import threading
from itertools import count, islice

import pytest

import policycheck
from policycheck.runtime import threads


@pytest.fixture
def four_cores(monkeypatch):
    monkeypatch.delenv("OMP_NUM_THREADS", raising=False)
    monkeypatch.setattr(threads, "cores", lambda: 4)


def test_items_run_side_by_side_and_keep_their_order(four_cores):
    together = threading.Barrier(4, timeout=30)

    def double(number):
        together.wait()
        return 2 * number

    assert list(threads.in_threads(double, range(20))) == list(range(0, 40, 2))


def test_only_a_few_items_are_taken_ahead(four_cores):
    numbers = count()
    assert list(islice(threads.in_threads(str, numbers), 3)) == ["0", "1", "2"]
    assert next(numbers) < 20


def test_an_error_reaches_the_caller(four_cores):
    with pytest.raises(ZeroDivisionError):
        list(threads.in_threads(lambda number: 1 / number, [2, 1, 0]))


def test_a_worker_of_a_batch_keeps_to_one_thread(four_cores, monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    assert len(set(threads.in_threads(lambda _: threading.get_ident(), range(50)))) == 1


def test_a_policy_reads_the_same_on_any_number_of_cores(four_cores, monkeypatch, tmp_path):
    kinds = ["location", "email address", "contacts", "heart rate", "photos", "phone number"]
    lines = [f"We {verb} your {kind}." for verb in ("collect", "never sell") for kind in kinds]
    policy = tmp_path / "policy.txt"
    policy.write_text("\n\n".join(f"In case {n}: {line}" for n in range(9) for line in lines))
    config = policycheck.Config(cache=False)
    on_four = policycheck.read_policy(policy, config=config)
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    assert on_four.practices
    assert policycheck.read_policy(policy, config=config).model_dump() == on_four.model_dump()
