"""Which table and column a database call writes or reads."""

from policycheck.flows.dex.base import AppCode, function_of
from policycheck.flows.dex.code.program import Program
from policycheck.flows.dex.platform.keeping import sql
from policycheck.flows.engine import operations as o
from policycheck.flows.engine.body import Body
from policycheck.flows.engine.context import Context
from policycheck.flows.engine.frames import Frame, Place
from policycheck.flows.engine.graph import Hit
from policycheck.flows.engine.operations import CALLS, Op, Value, operand_value
from policycheck.flows.engine.paths import Path, head_key
from policycheck.flows.engine.slices import NEAR, text

_REACH = 2 * NEAR


class Database(AppCode):
    def __init__(self, program: Program, cx: Context) -> None:
        super().__init__(program, cx)
        self.tables = cx.work.remembered(self._tables)

    def written(self, hit: Hit, path: Path) -> list[tuple[str, str | None]]:
        """The table and columns that a write fills. `*` and None stand for unknown ones."""
        frame, call = hit.place
        address = operand_value(call, hit.rule.address)
        if hit.rule.address == "this":
            numbers = self.cx.values.constants(frame, _number(call)) or (0,)
            if not (statements := self._statements(frame, address)):
                return [("*", None)]
            return [
                (next(iter(sql.tables(statement)), "*"), sql.bound_column(statement, int(number)))
                for statement in filter(sql.is_write, statements)
                for number in numbers
            ]
        key = head_key(path)
        column = key.lower() if isinstance(key, str) else None
        return [(next(iter(self.tables(frame, address)), "*"), column)]

    def _tables(self, frame: Frame, value: Value) -> list[str]:
        """The tables that a cursor, statement or table name stands for."""
        slices = self.cx.slices
        if exact := self.cx.values.constants(frame, value):
            return [table for each in exact for table in sql.tables(str(each), bare=True)]
        for _, held, op in slices.walk(frame, value, _REACH):
            if (statement := text(op)) and sql.is_statement(statement):
                tables = sql.tables(statement)
                return tables or sql.tables(" ".join(slices.strings(frame, value, _REACH)))
            if op.kind in CALLS and (named := self._named_table(held, op)):
                return named
        return []

    def _named_table(self, frame: Frame, call: Op) -> list[str]:
        """The table in a call such as `query(table, columns, ...)`."""
        names = [parameter.name for parameter in call.ref.parameters[:2]]
        is_query = "cursor" in call.ref.returns.roles and call.ref.is_summarised
        if not is_query or "java.lang.String" not in names:
            return []
        name = operand_value(call, names.index("java.lang.String"))
        exact = self.cx.values.constants(frame, name) or ()
        return [table for each in exact for table in sql.tables(str(each), bare=True)]

    def _statements(self, frame: Frame, value: Value) -> list[str]:
        """A prepared statement's SQL. Room keeps it in another method of the binding class."""
        frames = self.cx.frames
        getters = (f for f in function_of(frame).owner.functions if not f.parameters)
        given = all(op.kind == o.PARAMETER for op in o.uncast(value))
        own = [text for each in getters if given for text in _writes(frames.body(each))]
        if len(own) == 1:
            return own
        texts: list[str] = self.cx.slices.nearest(
            frame, value, lambda t: t if sql.is_statement(str(t)) else None, _REACH
        )
        current: Frame | None = frame
        while current and len(texts) != 1:
            texts = _writes(current.body) or texts
            current = current.call[0] if current.call else None
        return texts or own

    def reads_column(self, place: Place, column: str | None) -> bool:
        frame, call = place
        if column is None:
            return True
        values, index = self.cx.values, operand_value(call, 0)
        if (numbers := values.constants(frame, index)) is not None:
            texts = self.cx.slices.strings(frame, call.args[0], _REACH)
            selected = next(filter(None, map(sql.selected_columns, texts)), None)
            return not selected or any(
                column in selected[n] for n in numbers if isinstance(n, int) and n < len(selected)
            )
        lookups = (op for op in index if op.kind in CALLS)
        named = (values.constants(frame, value) for op in lookups for value in op.args)
        texts = [str(each).lower() for found in named for each in found or ()]
        return not texts or column in texts


def _number(bind: Op) -> Value:
    """The number of the parameter that a call binds. R8 may have sorted the operands."""
    names = [parameter.name for parameter in bind.ref.parameters]
    return operand_value(bind, names.index("int") if "int" in names else 0)


def _writes(body: Body) -> list[str]:
    return [op.ref for op in body.ops if op.kind == o.STRING and sql.is_write(op.ref)]
