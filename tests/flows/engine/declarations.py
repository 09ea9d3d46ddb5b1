"""Reads the classes and functions of a test program, which is written in Python's syntax.

A parameter is a String unless it is annotated, and so is the result of a function that returns one.
A function whose body is `...` has no code. Decorators set the engine's attributes:
`@has(is_active=True)`, `@library("holder")` with the roles, and `@model("0 -> result")`.
"""

import ast
from functools import cached_property

from policycheck.catalog.code.libraries import Model
from policycheck.flows.engine import operations as o
from policycheck.flows.engine.program import Field, Function, Type
from tests.flows.engine.assembler import Assembler


class TextType(Type):
    def __init__(self, program, name, bases=()):
        self.program, self.name, self.bases = program, name, list(bases)
        self.methods, self.members = {}, {}

    @cached_property
    def ancestors(self):
        return [self, *(each for base in self.bases for each in base.ancestors)]

    def method(self, name):
        return next((each.methods[name] for each in self.ancestors if name in each.methods), None)

    def member(self, name):
        found = [each.members[name] for each in self.ancestors if name in each.members]
        assert found, f"{self} has no field {name}"
        return found[0]

    def may_be(self, declared):
        related = declared in self.ancestors or self in declared.ancestors
        return related or super().may_be(declared)

    def implementation(self, called):
        return self.method(called.name)

    @property
    def fields(self):
        return list(self.members.values())

    @cached_property
    def allocations(self):
        return self.program.sites({o.NEW}, lambda made: self in made.ancestors)

    @cached_property
    def instantiated(self):
        made = (function.code.instructions[at][3] for function, at in self.allocations)
        return list(dict.fromkeys(made)) or ([self] if self.is_active else [])

    @cached_property
    def callbacks(self):
        return [each for each in self.methods.values() if each.overridden and not each.is_library]

    @cached_property
    def is_record(self):
        values = (f.type.is_erased or f.type.roles & {"text", "holder"} for f in self.fields)
        return not self.is_active and all(values)


class TextField(Field):
    def __init__(self, owner, name, kind):
        self.owner, self.name, self.type = owner, name, kind
        self.is_library, self.is_printed = owner.is_library, True
        owner.members[name] = self

    def _sites(self, *kinds):
        return self.owner.program.sites(kinds, lambda field: field is self)

    @cached_property
    def reads(self):
        return self._sites(o.GET, o.GET_STATIC)

    @cached_property
    def writes(self):
        return [] if self.is_library else self._sites(o.PUT, o.PUT_STATIC)

    @cached_property
    def is_fixed(self):
        return all(function.is_constructor for function, _ in self._sites(o.PUT, o.PUT_STATIC))

    @cached_property
    def is_captured(self):
        return bool(self.owner.callbacks) and self.is_fixed

    @cached_property
    def is_global(self):
        owner = self.owner
        if self.is_library or (self.is_captured and owner.is_function):
            return False
        return owner.is_active or (len(owner.allocations) <= 1 and not self.type.is_erased)


class TextFunction(Function):
    def __init__(self, owner, name, parameters, returns):
        self.owner, self.name, self.definition = owner, name, self
        self.is_static = "self" not in parameters
        self.parameters = tuple(kind for each, kind in parameters.items() if each != "self")
        self.variables, self.returns = parameters, returns
        self.is_constructor = name == "__init__"
        self.is_library = self.is_summarised = owner.is_library
        self.lines = []
        """The line of each instruction."""
        owner.methods[name] = self

    @cached_property
    def overridden(self):
        inherited = (each.methods.get(self.name) for each in self.owner.ancestors[1:])
        return [] if self.is_constructor else [each for each in inherited if each]

    @cached_property
    def is_generic(self):
        is_erased = any(each.is_erased for each in (*self.parameters, self.returns))
        return is_erased and self.owner.is_function and self in self.owner.callbacks

    @cached_property
    def is_supplier(self):
        return self.owner.is_function and self.returns.name != "void"

    @cached_property
    def calls(self):
        names = [self, *(each for each in self.overridden if not each.is_library)]
        return self.owner.program.sites(o.CALLS, names.__contains__)

    @cached_property
    def written_fields(self):
        instructions = self.code.instructions if self.code else ()
        return [ref for kind, _, _, ref in instructions if kind in (o.PUT, o.PUT_STATIC)]


class Program:
    def __init__(self, *texts):
        self.types, self.functions, self._bodies = {}, [], []
        self.top = self.add_type("Top")
        nodes = [node for text in texts for node in ast.parse(text).body]
        classes = [node for node in nodes if isinstance(node, ast.ClassDef)]
        for node in classes:
            _decorate(self.add_type(node.name, [base.id for base in node.bases]), node)
        for node in classes:
            self._add_members(self.types[node.name], node.body)
        self._add_members(self.top, nodes)
        for function, body in self._bodies:
            function.code = Assembler(self, function).assemble(body)
            self.functions.append(function)

    def add_type(self, name, bases=()):
        kind = self.types[name] = TextType(self, name, (self.types[base] for base in bases))
        kind.is_active = any(base.is_active for base in kind.bases)
        return kind

    def add_lambda(self, node, captured):
        """The class that a compiler makes of a lambda. `captured` has the types of its fields."""
        interface = self.types["Consumer" if node.args.args else "Supplier"]
        kind = self.add_type(f"Lambda{len(self.types)}", [interface.name])
        kind.is_function = kind.may_hold_items = True
        for name, held in captured.items():
            TextField(kind, name, held)
        anything, void = self.types["Object"], self.types["void"]
        own = {"self": kind} | {each.arg: anything for each in node.args.args}
        stores = "\n".join(f"self.{name} = {name}" for name in captured)
        loads = "\n".join(f"{name} = self.{name}" for name in captured)
        result = ast.copy_location(ast.Return(node.body), node)
        self._bodies += [
            (TextFunction(kind, "__init__", {"self": kind} | captured, void), _at(stores, node)),
            (TextFunction(kind, "invoke", own, anything), [*_at(loads, node), result]),
        ]
        return kind

    def _add_members(self, owner, nodes):
        for node in nodes:
            if isinstance(node, ast.AnnAssign):
                TextField(owner, node.target.id, self.types[node.annotation.id])
            elif isinstance(node, ast.FunctionDef):
                self._add_function(owner, node)

    def _add_function(self, owner, node):
        def declared(annotation, default):
            return self.types[annotation.id if annotation else default]

        parameters = {
            each.arg: owner if each.arg == "self" else declared(each.annotation, "String")
            for each in node.args.args
        }
        gives = any(isinstance(each, ast.Return) and each.value for each in ast.walk(node))
        returns = declared(node.returns, "String" if gives else "void")
        function = TextFunction(owner, node.name, parameters, returns)
        _decorate(function, node)
        if ast.unparse(node.body[0]) != "...":
            self._bodies.append((function, node.body))

    def sites(self, kinds, is_wanted):
        """The instructions of these kinds, in the app's own code, whose operand is wanted."""
        return [
            (function, at)
            for function in self.functions
            if not function.is_library
            for at, (kind, _, _, ref) in enumerate(function.code.instructions)
            if kind in kinds and is_wanted(ref)
        ]


def _at(text, node):
    """Statements that count as standing on another node's line."""
    return [ast.copy_location(each, node) for each in ast.parse(text).body]


def _decorate(item, node):
    for call in node.decorator_list:
        words = [ast.literal_eval(each) for each in call.args]
        named = {each.arg: ast.literal_eval(each.value) for each in call.keywords}
        if call.func.id == "model":
            named = {"model": Model.model_validate({"moves": words, **named})}
        elif call.func.id == "library":
            own = {"roles": frozenset(words)} if isinstance(item, Type) else {"is_summarised": True}
            named = {"is_library": True} | own | named
        for name, value in named.items():
            assert hasattr(item, name), f"the engine knows no {name}"
            setattr(item, name, value)
