"""`IN` for any number of texts. They are one parameter, so the statement is prepared once."""

from collections.abc import Collection

from sqlalchemy import ColumnElement, Dialect, String, TypeDecorator, bindparam
from sqlalchemy.dialects.postgresql import ARRAY
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement
from sqlalchemy.types import TypeEngine

from ghana_ludo.server.db.database import to_json


def among(column: ColumnElement[str], texts: Collection[str] | None = None) -> ColumnElement[bool]:
    """Without the texts, the statement takes them as its parameter "texts"."""
    parameter = bindparam("texts", texts, type_=_Texts(), unique=texts is not None)
    return _Among(column, parameter).as_comparison(1, 2)


class _Texts(TypeDecorator[Collection[str]]):
    impl = String
    cache_ok = True

    def load_dialect_impl(self, dialect: Dialect) -> TypeEngine[str] | ARRAY[str]:
        return ARRAY(String) if dialect.name == "postgresql" else String()

    def process_bind_param(self, value: Collection[str] | None, dialect: Dialect) -> object:
        texts = list(value or ())
        return texts if dialect.name == "postgresql" else to_json(texts)


class _Among(FunctionElement[bool]):
    inherit_cache = True


@compiles(_Among)
def _compile(element: _Among, compiler: SQLCompiler, **options: object) -> str:
    column, texts = (compiler.process(it, **options) for it in element.clauses)
    if compiler.dialect.name == "postgresql":
        return f"{column} = ANY({texts})"
    return f"{column} IN (SELECT value FROM json_each({texts}))"
