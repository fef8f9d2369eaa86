"""JSON Schemas of the files that people write, made from their forms. Copies are shipped in `tactical/schemas/`."""

import json
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from tactical.campaign.form import CampaignForm
from tactical.files.forms import Form
from tactical.scenarios.form import ScenarioForm
from tactical.ships.form import EquipmentEntry, ShipForm
from tactical.ships.house_form import house_form

SCHEMAS: dict[str, type[Form]] = {"ship": ShipForm, "scenario": ScenarioForm, "campaign": CampaignForm}
_DRAFT = "http://json-schema.org/draft-07/schema#"
"""The newest that editors' YAML support fully knows."""
Schema = dict[str, Any]


class _ForEditors(GenerateJsonSchema):
    """Without what only clutters a completion list: titles, and null as a choice or a default."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def nullable_schema(self, schema: Any) -> Schema:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: Any) -> Schema:
        return {key: value for key, value in super().default_schema(schema).items() if value is not None}


def schema_text(kind: str) -> str:
    forms: list[type[Form]] = [SCHEMAS[kind], ShipForm, house_form()]
    _, made = models_json_schema(
        [(form, "validation") for form in forms], ref_template="#/definitions/{model}", schema_generator=_ForEditors
    )
    definitions = {name: _as_typed(name, each) for name, each in made["$defs"].items()}
    head = {"$schema": _DRAFT, "title": f"Tactical {kind}", "allOf": [_reference(SCHEMAS[kind])]}
    lines = [f"  {json.dumps(name)}: {json.dumps(each)}" for name, each in definitions.items()]
    return json.dumps(head).removesuffix("}") + ', "definitions": {\n' + ",\n".join(lines) + "\n}}\n"


def _reference(form: type[Form]) -> Schema:
    return {"$ref": f"#/definitions/{form.__name__}"}


def _as_typed(name: str, definition: Schema) -> Schema:
    """Add what the forms leave to the loader: bare ids, ships in place, house rules, and names such as 007."""
    keys = definition["properties"]
    definition.pop("title", None)
    if "name" in keys:
        keys["name"]["type"] = ["string", "number", "boolean"]
    if "catalog" in keys:
        keys["catalog"] = {"description": keys["catalog"]["description"], "allOf": [_reference(house_form())]}
    if "designs" in keys and "sides" in keys:
        ship = _reference(ShipForm)
        keys["designs"]["anyOf"] = [{"type": "array", "items": ship}, ship]
    if "design" in keys:
        keys["design"]["anyOf"] = [{"type": "string"}, _reference(ShipForm)]
    if name == "CraftEntry":
        return {"anyOf": [{"type": "string"}, definition]}
    if name == "HeldEntry" or name in [entry.__name__ for entry in EquipmentEntry.__subclasses__()]:
        keys["type"]["description"] = "Its id in `tactical catalog`, or in a house rule."
        return {"anyOf": [{"$ref": f"#/definitions/{name}/anyOf/1/properties/type"}, definition]}
    return definition
