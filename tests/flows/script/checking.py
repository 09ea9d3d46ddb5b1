"""Runs a few lines of JavaScript. A comment names the data that must be sent from its line."""

import re
from textwrap import dedent

from policycheck.catalog import load_catalog
from policycheck.flows.script.code.form import Module
from policycheck.flows.script.code.program import Program
from policycheck.flows.script.javascript.functions import TextFunction
from policycheck.flows.script.javascript.scopes import ScriptText
from policycheck.flows.script.javascript.syntax import Script, parse
from policycheck.flows.script.tracing import trace


def run(text, **options):
    """Each import names a package."""
    script = Script("app.js", dedent(text).encode())
    root = parse(script.text)
    assert not root.has_error
    modules = {name: Module(None, name) for name in re.findall(r"from '(.+?)'", text)}
    modules["app"] = Module(TextFunction(ScriptText(script), root, "app"))
    return trace(Program("javascript", modules, ["app"]), load_catalog(), **options)


def check(text):
    result = run(text)
    assert not result.unread
    expected = {
        (number, name)
        for number, line in enumerate(text.split("\n"), 1)
        for name in line.partition("  // ")[2].split()
    }
    sent = [flow for flow in result.flows if flow.leaves]
    assert {(flow.sink.line, flow.data_type.rpartition(".")[2]) for flow in sent} == expected
    return result
