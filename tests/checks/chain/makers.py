"""Small chains for the tests."""

import json
from pathlib import Path

import policycheck

EXAMPLE = Path(__file__).parents[3] / "fixtures" / "chain"
HEART = "health.heart_rate"
WATCH = "We collect your heart rate."
PHONE = "We collect your heart rate. We share your heart rate with CardioCloud."
CLOUD = "We receive your heart rate from Acme."


def write_chain(folder, nodes, links=(), extra=""):
    """`nodes` maps names to (company, policy text[, further keys]); a link is (from, to, *data)."""
    lines = []
    for name, (company, text, *more) in nodes.items():
        file = f"policy{len(lines)}.{'html' if text.startswith('<') else 'txt'}"
        (folder / file).write_text(text)
        keys = {"company": company, "policy": file, **(more[0] if more else {})}
        lines += [
            f"[nodes.{json.dumps(name)}]",
            *(f"{k} = {json.dumps(v)}" for k, v in keys.items()),
        ]
    for sender, receiver, *data in links:
        lines += ["[[links]]", f"from = {json.dumps(sender)}", f"to = {json.dumps(receiver)}"]
        lines += [f"data = {json.dumps(data)}"] if data else []
    path = folder / "chain.toml"
    path.write_text("\n".join([*lines, extra]))
    return path


def check(folder, nodes, links=(), extra="", **options):
    return policycheck.check_chain(write_chain(folder, nodes, links, extra), **options)


def three(folder, watch=WATCH, phone=PHONE, cloud=CLOUD, partner="CardioCloud", **options):
    """Acme's watch and phone, and a partner's cloud, known by their policies alone."""
    nodes = {"watch": ("Acme", watch), "phone": ("Acme", phone), "cloud": (partner, cloud)}
    return check(folder, nodes, [("watch", "phone", HEART), ("phone", "cloud", HEART)], **options)


def faults(report):
    """Each violation, as "strong promise phone": its severity, check and the node to change."""
    return sorted(
        f"{f.severity} {f.check.removeprefix('chain-')} {f.node}"
        for f in report.findings
        if f.severity != "note"
    )
