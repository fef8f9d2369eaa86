"""Forms: the shape a file must have, checked with every problem placed on its line."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any, TypeVar, get_args

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    StringConstraints,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic_core import CoreSchema, ErrorDetails, core_schema

from tactical.files.finding import FileError, read_bytes
from tactical.files.tree import MOST_SHOWN, Node, parse
from tactical.files.words import one_line, printable, slug, unknown

LIMIT_MEGABYTES = 2
LONGEST_LIST = 2000
_DOTTED_THOUSANDS = re.compile(r"(?<![\d.])([1-9]\d{0,2})\.(\d\d0)(?![\d.])")
"""Such as 1.000 or 2.500. A fraction has no use for the last zero, so the dot may mark thousands."""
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
    "dict_type": "keys and values",
}

Place = tuple[str | int, ...]
"""The keys and list positions that lead to a value."""


class Form(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _blank_is_left_out(cls, written: Any) -> Any:
        """A blank key that is unknown stays, to be refused: it is often the far half of a value with a comma."""
        if not isinstance(written, dict):
            return written
        known = cls.model_fields
        return {key: value for key, value in written.items() if value is not None or key not in known}

    @field_validator("*", mode="before")
    @classmethod
    def _no_dotted_thousands(cls, written: Any, info: ValidationInfo) -> Any:
        found = _dotted_thousands(written)
        if found and _takes_numbers(cls.model_fields[str(info.field_name)].annotation):
            small, large = f"{float(found[0]):g}", found[1] + found[2]
            raise ValueError(f"'{found[0]}' could mean {small} or {large}. Write it as one of those.")
        return written


def _dotted_thousands(written: Any) -> re.Match[str] | None:
    if isinstance(written, list):
        return next(filter(None, map(_dotted_thousands, written)), None)
    return _DOTTED_THOUSANDS.search(written) if isinstance(written, str) else None


def _takes_numbers(annotation: Any) -> bool:
    return annotation in (int, float) or any(map(_takes_numbers, get_args(annotation)))


F = TypeVar("F", bound=Form)
T = TypeVar("T")


def _one_line(value: Any) -> Any:
    return one_line(value) if isinstance(value, str) else value


class _Unbracketed:
    """Lets a list be written as one entry, or as words with commas between."""

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_before_validator_function(self._as_list, handler(source))

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        bracketed = handler(schema)
        return {"anyOf": [bracketed, bracketed["items"]]}

    @staticmethod
    def _as_list(value: Any) -> Any:
        if isinstance(value, str):
            value = [part.strip() for part in value.split(",") if part.strip()]
        if isinstance(value, list) and len(value) > LONGEST_LIST:
            raise ValueError(f"past the limit of {LONGEST_LIST:,} entries in a list.")
        return [value] if isinstance(value, dict) else value


Name = Annotated[str, StringConstraints(min_length=1, max_length=200), BeforeValidator(_one_line)]
Listed = Annotated[list[T], _Unbracketed()]
"""A list, which may be written without brackets."""


class _UnknownWord(ValueError):
    """Finding the nearest word is slow, so it waits until the problem is shown."""

    def __init__(self, explain: Callable[[], str]) -> None:
        super().__init__("unknown word.")
        self.explain = explain


@dataclass(frozen=True, eq=False)
class OneOf:
    """Reads a word, however it is cased or spaced, as what it stands for."""

    what: str
    choices: Callable[[Any], Mapping[str, Any]]
    """From the context that the form is filled in."""
    also: Mapping[str, str] = field(default_factory=dict)
    """Other spellings."""

    def look_up(self, word: Any, info: ValidationInfo) -> Any:
        if not isinstance(word, str):
            raise ValueError(f"expected one word for the {self.what}.")
        choices, key = self.choices(info.context), slug(word)
        try:
            return choices[self.also.get(key, key)]
        except KeyError:
            raise _UnknownWord(partial(self.complaint, word, info.context)) from None

    def complaint(self, word: str, context: Any) -> str:
        return unknown(self.what, word, self.choices(context))

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.with_info_plain_validator_function(self.look_up)

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        return {"enum": [str(value) if slug(str(value)) == key else key for key, value in self.choices(None).items()]}


def one_of(what: str, choices: Callable[[], Mapping[str, Any]], also: Mapping[str, str] = {}) -> OneOf:
    """A word out of choices that are the same in every file."""
    return OneOf(what, lambda _: choices(), also)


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
    notes: tuple[str, ...] = ()
    """What was lost in reading it, if it was in another program's format."""

    @classmethod
    def read(cls, path: Path) -> "Document":
        return cls(path, parse(read_bytes(path, LIMIT_MEGABYTES), path))

    def part(self, place: Place) -> "Document":
        return replace(self, root=self._nearest(place), prefix=self.prefix + place, notes=())

    def locate(self, place: Place, cause: str) -> str:
        """A problem as `file:line: place: cause`."""
        return printable(f"{self.path}:{self._nearest(place).line}: {trail(self.prefix + place)}{cause}")

    def line_of(self, place: Place) -> int:
        return self._nearest(place).line

    def in_line_order(self, problems: Iterable[tuple[Place, str]]) -> list[str]:
        """Each problem located, from the top of the file down."""
        return [self.locate(*problem) for problem in sorted(problems, key=lambda problem: self.line_of(problem[0]))]

    def fill(self, form: type[F], context: object = None) -> F:
        try:
            return form.model_validate(self.root.plain(), context=context)
        except ValidationError as invalid:
            errors = sorted(invalid.errors(include_url=False), key=lambda error: self.line_of(error["loc"]))
            raise refusal(form, errors, self.locate) from None

    @property
    def is_scenario(self) -> bool:
        return any(self.root.child(key) for key in ("sides", "map", "briefing", "round_limit", "rules"))

    def _nearest(self, place: Place) -> Node:
        node = self.root
        for key in place:
            node = node.child(key) or node
        return node


def trail(place: Place) -> str:
    """Such as `weapons[2].arcs: `, with lists counted from 1."""
    steps = "".join(f"[{key + 1}]" if isinstance(key, int) else f".{key[:60]}" for key in place)
    return f"{steps.removeprefix('.')}: " if steps else ""


def refusal(form: type[Form], errors: list[ErrorDetails], locate: Callable[[Place, str], str]) -> FileError:
    problems = [locate(error["loc"], _cause(form, error)) for error in errors[:MOST_SHOWN]]
    if len(errors) > MOST_SHOWN:
        problems.append(f"And {len(errors) - MOST_SHOWN} more problems.")
    return FileError(*problems)


def _cause(form: type[Form], error: ErrorDetails) -> str:
    kind, given = error["type"], error["input"]
    if kind == "extra_forbidden":
        return _unknown_key(str(error["loc"][-1]), given, _form_at(form, error["loc"][:-1]))
    if kind == "missing":
        return "missing, and required."
    if kind == "value_error":
        raised = error["ctx"]["error"]
        return raised.explain() if isinstance(raised, _UnknownWord) else str(raised)
    found = f", not '{given[:60]}'" if isinstance(given, str) else ""
    if kind in _EXPECTED:
        return f"expected {_EXPECTED[kind]}{found}."
    if kind == "less_than_equal":
        return f"the limit is {error['ctx']['le']:,.10g}{found}."
    if kind == "string_too_short":
        return "it cannot be blank."
    if kind == "string_too_long":
        return f"past the limit of {error['ctx']['max_length']:,} characters."
    return f"{error['msg'].removeprefix('Input ')}{found}."


def _unknown_key(key: str, value: object, form: type[Form]) -> str:
    if value is not None:
        homes = [name for name in form.model_fields if key in getattr(_form_at(form, (name,)), "model_fields", ())]
        if len(homes) == 1:
            return f"unknown key '{key}' here. It belongs under {homes[0]}."
        return unknown("key", key, form.model_fields)
    if ":" in key:
        return f"unknown key '{key[:60]}'. Put a space after the colon."
    advice = "If it belongs to the value before it, put [brackets] round a list or quotes round text, and write 1.5."
    return f"{unknown('key', key, form.model_fields)} {advice}"


def _form_at(form: type[Form], place: Place) -> type[Form]:
    for key in place:
        if isinstance(key, str):
            inner: Any = form.model_fields[key].annotation
            while get_args(inner):
                inner = get_args(inner)[0]
            form = inner
    return form
