"""Lowers the models in the rules, which are small JavaScript functions."""

from functools import cache

from policycheck.flows.script.code.form import Function
from policycheck.flows.script.javascript.functions import TextFunction
from policycheck.flows.script.javascript.scopes import ScriptText
from policycheck.flows.script.javascript.syntax import Script, bare, parse


@cache
def model_of(text: str) -> Function:
    script = Script("model", f"({text})".encode())
    script.is_model = True
    return TextFunction(
        ScriptText(script), bare(parse(script.text).children[0].children[0]), "model"
    )
