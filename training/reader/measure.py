"""Compares claims about mentions: two sets of labels, or the encoder's with the labels set aside.

python -m training.reader.measure POLICIES agreement|aside|counts|hidden
"""

import argparse
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from benchmarks.verdicts import texts
from policycheck.policy.extract.claims import GROUPS, Claim
from policycheck.policy.extract.encoder.decisions import decide
from policycheck.policy.extract.encoder.scores import load_encoder
from policycheck.policy.extract.text.mentions import Mention
from training.reader import corpus, unknown_wording

FACTS = {**GROUPS, "not shared": "S", "kept or deleted": "kKdD", "not in use": "R", "narrow": "n"}
Facts = set[tuple]


def place(mention: Mention) -> tuple[int, int]:
    return mention.line, mention.start


def facts(claims: Iterable[Claim], policy: corpus.Labelled) -> Facts:
    found: Facts = set()
    for claim in claims:
        mention = claim.mention
        if mention.line not in policy.skipped:
            key = policy.name, place(mention)
            found |= {(name, *key) for name, codes in FACTS.items() if claim.codes & {*codes}}
            for relation, others in claim.links.items():
                for other in others:
                    if other.form != "anyone":
                        found.add((relation, *key, place(other)))
            if mention.form == "type" and claim.codes & {*GROUPS["affirmed"]}:
                found.add(("a type affirmed" if mention.known else "new wording", *key))
    return found


def labelled(policy: corpus.Labelled) -> Facts:
    claims = []
    for mention, label in policy.labels.items():
        claims.append(claim := Claim(mention, label.codes))
        for relation, other in label.links:
            claim.links.setdefault(relation, []).append(other)
        if not mention.known and mention.is_data and label.value not in ("", "name", "information"):
            mention.form = "type"
    return facts(claims, policy)


def compare(first: Facts, second: Facts, mentions: int) -> None:
    """Print precision and recall of the second against the first, and Cohen's kappa by mention."""
    ones, twos, both = (Counter(fact[0] for fact in x) for x in (first, second, first & second))
    for name in sorted(ones):
        a, b, agreed = ones[name], twos[name], both[name]
        line = f"{name:16} {a:5}  P {agreed / max(b, 1):.2f}  R {agreed / a:.2f}"
        line += f"  F1 {2 * agreed / (a + b):.2f}"
        by_chance = a + b - 2 * a * b / mentions
        print(
            line + (f"  kappa {1 - (a + b - 2 * agreed) / by_chance:.2f}" if name in FACTS else "")
        )
    print(f"{mentions} mentions")


def shown(policy: corpus.Labelled) -> int:
    return sum(len(line.mentions) for line in policy.lines if line.index not in policy.skipped)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("policies", type=Path)
    parser.add_argument("measure", choices=["agreement", "aside", "counts", "hidden"])
    given = parser.parse_args()
    files = texts(given.policies)
    policies = {policy.name: policy for policy in corpus.policies(files)}
    if given.measure == "counts":
        groups = {"written": [*corpus.examples()], "cases": [*corpus.cases()]}
        groups |= {f"aside={x}": [p for p in policies.values() if p.aside == x] for x in (0, 1)}
        for name, group in groups.items():
            coded = sum(len(policy.labels) for policy in group)
            print(f"{name}: {len(group)} texts, {sum(map(shown, group))} mentions, {coded} coded")
        return
    if given.measure == "hidden":
        unknown_wording.report([policy for policy in policies.values() if policy.aside])
        return
    first, second, mentions = set(), set(), 0
    if given.measure == "agreement":
        pairs = [(policies[x.name], x) for x in corpus.policies(files, "twice-*.jsonl")]
        for one, other in pairs:
            one.skipped = other.skipped = one.skipped | other.skipped
            first, second = first | labelled(one), second | labelled(other)
            mentions += shown(one)
        print(f"{len(pairs)} policies")
    else:
        for policy in (policy for policy in policies.values() if policy.aside):
            first, mentions = first | labelled(policy), mentions + shown(policy)
            for line in policy.lines:
                line.mentions = [mention for mention in line.mentions if mention.known]
            second |= facts(decide(policy.lines, load_encoder()).values(), policy)
    compare(first, second, mentions)


if __name__ == "__main__":
    main()
