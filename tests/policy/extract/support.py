"""Reads short policies, and the files of model-labelled cases in `cases/`.

A case starts with `== name format`. Each line `? type [> recipient] verdict` after its text is
one question: the type is the end of an id, `>` alone asks about any third party, and `a|b`
allows either verdict.
"""

from dataclasses import dataclass
from pathlib import Path

from policycheck.catalog import load_catalog
from policycheck.catalog.ontology import Ontology
from policycheck.policy.documents import parse
from policycheck.policy.reader import extract

CASES = Path(__file__).parent / "cases"


def read(text, suffix="md", catalog=None):
    return extract(parse(text.encode(), f"policy.{suffix}"), catalog or load_catalog())


@dataclass
class Case:
    name: str
    suffix: str
    text: str
    expected: dict

    def wrong_verdicts(self):
        report = read(self.text, self.suffix)
        found = {question: report.verdict(*question) for question in self.expected}
        return {
            q: verdict for q, verdict in found.items() if verdict not in self.expected[q].split("|")
        }


def load_cases(path):
    types = {t.rpartition(".")[2]: t for t in load_catalog().view(Ontology).types}
    types["device"] = "device"
    for section in ("\n" + path.read_text(encoding="utf-8")).split("\n== ")[1:]:
        title, *lines = section.split("\n")
        name, suffix = title.split()
        expected = {}
        for line in lines:
            if line.startswith("? "):
                question, verdict = line[2:].rsplit(maxsplit=1)
                data_type, arrow, recipient = map(str.strip, question.partition(">"))
                party = "third" if arrow else "first"
                expected[types[data_type], party, recipient or None] = verdict
        text = "\n".join(line for line in lines if not line.startswith("? "))
        yield Case(name, suffix, text, expected)
