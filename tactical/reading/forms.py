"""Forms: the shape a file must have, checked with every problem placed on its line."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, TypeVar, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, StringConstraints, ValidationError
from pydantic_core import ErrorDetails

from tactical.reading.files import FileError, read_bytes
from tactical.reading.tree import Node, parse
from tactical.reading.words import slug, unknown

LIMIT_MEGABYTES = 2
_MOST_SHOWN = 20
_EXPECTED = {
    "int_parsing": "a whole number",
    "int_type": "a whole number",
    "float_parsing": "a number",
    "float_type": "a number",
    "finite_number": "a number",
    "bool_parsing": "true or false",
    "bool_type": "true or false",
    "string_type": "text (put it in quotes)",
    "list_type": "a list",
    "model_type": "keys and values",
}

Place = tuple[str | int, ...]
"""The keys and list positions that lead to a value."""


class Form(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)


F = TypeVar("F", bound=Form)
T = TypeVar("T")


def _one_line(value: Any) -> Any:
    return " ".join(value.split()) if isinstance(value, str) else value


def _as_list(value: Any) -> Any:
    if isinstance(value, str):
        return [part.strip() for part in value.split(",") if part.strip()]
    return [value] if isinstance(value, dict) else value


Name = Annotated[str, StringConstraints(min_length=1, max_length=200), BeforeValidator(_one_line)]
Listed = Annotated[list[T], BeforeValidator(_as_list)]
"""A list, which may be written without brackets."""


def one_of(what: str, choices: Callable[[], Mapping[str, Any]], also: Mapping[str, str] = {}) -> BeforeValidator:
    """Read a word, however it is cased or spaced, as what it stands for. `also` holds other spellings."""

    def look_up(word: Any) -> Any:
        if not isinstance(word, str):
            raise ValueError(f"expected one word for the {what}.")
        key = also.get(slug(word), slug(word))
        try:
            return choices()[key]
        except KeyError:
            raise ValueError(unknown(what, word, choices())) from None

    return BeforeValidator(look_up)


def words(choices: Iterable[Any]) -> Callable[[], dict[str, Any]]:
    """Choices for `one_of` that stand for themselves."""
    table = {slug(str(choice)): choice for choice in choices}
    return lambda: table


@dataclass(frozen=True, slots=True)
class Document:
    """A YAML file, or a part of one."""

    path: Path
    root: Node
    prefix: Place = ()

    @classmethod
    def read(cls, path: Path) -> "Document":
        return cls(path, parse(read_bytes(path, LIMIT_MEGABYTES), path))

    def part(self, place: Place) -> "Document":
        return Document(self.path, self._nearest(place), self.prefix + place)

    def locate(self, place: Place, cause: str) -> str:
        """A problem as `file:line: place: cause`, with lists counted from 1."""
        trail = "".join(f"[{key + 1}]" if isinstance(key, int) else f".{key}" for key in self.prefix + place)
        return f"{self.path}:{self._nearest(place).line}: {trail[1:] + ': ' if trail else ''}{cause}"

    def fill(self, form: type[F]) -> F:
        try:
            return form.model_validate(self.root.plain())
        except ValidationError as invalid:
            errors = invalid.errors()
        problems = [self.locate(error["loc"], _cause(form, error)) for error in errors[:_MOST_SHOWN]]
        if len(errors) > _MOST_SHOWN:
            problems.append(f"{self.path}: and {len(errors) - _MOST_SHOWN} more problems.")
        raise FileError(*problems)

    @property
    def is_scenario(self) -> bool:
        return any(self.root.child(key) for key in ("sides", "map", "briefing", "round_limit", "rules"))

    def _nearest(self, place: Place) -> Node:
        node = self.root
        for key in place:
            node = node.child(key) or node
        return node


def _cause(form: type[Form], error: ErrorDetails) -> str:
    kind, given = error["type"], error["input"]
    if kind == "extra_forbidden":
        return unknown("key", str(error["loc"][-1]), _form_at(form, error["loc"][:-1]).model_fields)
    if kind == "missing":
        return "missing, and required."
    if kind == "value_error":
        return str(error["ctx"]["error"])
    found = f", not '{given[:60]}'" if isinstance(given, str) else ""
    if kind in _EXPECTED:
        return f"expected {_EXPECTED[kind]}{found}."
    if kind == "less_than_equal":
        return f"the limit is {error['ctx']['le']:,}{found}."
    return f"{error['msg'].removeprefix('Input ')}{found}."


def _form_at(form: type[Form], place: Place) -> type[Form]:
    for key in place:
        if isinstance(key, str):
            inner: Any = form.model_fields[key].annotation
            while get_args(inner):
                inner = get_args(inner)[0]
            form = inner
    return form
