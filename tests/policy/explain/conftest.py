import pytest

import policycheck
from policycheck.config import Config

POLICY = """\
# Privacy policy

Thank you for choosing our scale. Our office is in Leeds.

## What we collect

We collect the following:

- your email address
- your heart rate

With your consent, we collect your precise location.

## Sharing

We share your advertising ID with Google AdMob for advertising.
We may sometimes share certain information with other third parties as appropriate.
We never share your heart rate.

## Your data

We keep your email address for 2 years. You can opt out of our newsletter at any time.

## Trademarks

All logos belong to their owners.
"""


@pytest.fixture
def read(tmp_path):
    def read(text, rules=()):
        path = tmp_path / "policy.md"
        path.write_text(text, encoding="utf-8")
        return policycheck.read_policy(path, config=Config(cache=False, rules=rules))

    return read


@pytest.fixture(scope="session")
def policy_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("explain") / "scale.md"
    path.write_text(POLICY, encoding="utf-8")
    return path


@pytest.fixture(scope="session")
def policy(policy_file):
    return policycheck.read_policy(policy_file, config=Config(cache=False))


@pytest.fixture(scope="session")
def index(policy):
    """Finds the one sentence of the policy that has these words."""

    def index(words):
        (found,) = (i for i, sentence in enumerate(policy.sentences) if words in sentence.text)
        return found

    return index
