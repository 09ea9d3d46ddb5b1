"""The linear model's view of a sentence."""

from scipy import sparse

from policycheck.linear import FeatureSpec, Vocabulary, Words
from policycheck.linear.fit import matrix
from policycheck.policy.explain.classifier import shapes
from training.explain import corpus

SPEC = FeatureSpec(words=2, stem=5, opening=True)
SHAPE_SCALE = 0.3
"""Brings the shape features to the size of a TF-IDF value."""


def features(vocabulary: Vocabulary, lines: list[corpus.Line]) -> sparse.csr_matrix:
    texts = [line.text for line in lines]
    shape = shapes(Words(texts), [line.kind for line in lines])
    return sparse.hstack((matrix(vocabulary, texts), shape * SHAPE_SCALE), "csr")
