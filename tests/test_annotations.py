"""From Python 3.14 annotations are read after their class is made, so any of its attributes can shadow a name."""

import ast
import builtins
from pathlib import Path

import pytest

import tactical


def bound_by(statements):
    for each in statements:
        match each:
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                yield each.name
            case ast.Import() | ast.ImportFrom():
                yield from ((alias.asname or alias.name).partition(".")[0] for alias in each.names)
            case ast.Assign():
                yield from (name for target in each.targets for name in names_in(target))
            case ast.AnnAssign() if each.value:
                yield from names_in(each.target)
            case ast.If():
                yield from bound_by(each.body + each.orelse)


def names_in(node):
    return [each.id for each in ast.walk(node) if isinstance(each, ast.Name)]


def annotations_of(statement):
    match statement:
        case ast.AnnAssign():
            return [statement.annotation]
        case ast.FunctionDef() | ast.AsyncFunctionDef():
            arguments = [each.annotation for each in ast.walk(statement.args) if isinstance(each, ast.arg)]
            return [each for each in (*arguments, statement.returns) if each]
    return []


def shadowed(source):
    module = ast.parse(source)
    outside = {*bound_by(module.body), *vars(builtins)}
    for owner in ast.walk(module):
        if isinstance(owner, ast.ClassDef):
            used = {name for each in owner.body for annotation in annotations_of(each) for name in names_in(annotation)}
            yield from (f"{owner.name}.{name}" for name in sorted(used & outside & set(bound_by(owner.body))))


def test_no_attribute_of_a_class_shadows_a_name_in_its_annotations():
    found = {path: list(shadowed(path.read_bytes())) for path in Path(tactical.__file__).parent.rglob("*.py")}
    assert {path: names for path, names in found.items() if names} == {}


@pytest.mark.parametrize(
    ("body", "found"),
    [
        ("hull: catalog.Hull\n  catalog: dict = None", ["Ship.catalog"]),
        ("def guns(self) -> list[int]: ...\n  def list(self): ...", ["Ship.list"]),
        ("catalog: dict = None\n  def hull(self): return catalog.HULL", []),
    ],
)
def test_the_search_finds_fields_and_methods_that_shadow(body, found):
    assert list(shadowed(f"import catalog\nclass Ship:\n  {body}")) == found
