"""The service's OpenAPI 3.1 document, put together from the schemas of the input, the options and the answers."""

import json
from importlib.metadata import distributions
from importlib.resources import files
from typing import Any

from realize.schemas import load_schema
from realize.server.calls import COMMANDS
from realize.server.limits import MAX_BODY, MAX_FACTS

_REFUSALS = {
    "401": "The server has a token, and the request lacks it",
    "403": "The Host or the Origin is foreign",
    "413": f"The body has more than {MAX_BODY:,} bytes",
    "422": f"Bad input, a bad option, or more than {MAX_FACTS:,} facts or items",
    "503": "Too many searches are waiting, or this one overran its time",
}
_EXAMPLE = {"document": {"facts": [["Ada_Venn", "birthPlace", "Leeds"], ["Ada_Venn", "birthYear", 1962]]}}


def openapi(secured: bool) -> dict[str, Any]:
    own = json.loads(files(__package__).joinpath("answers.schema.json").read_bytes())
    schemas = _components(load_schema("input"), "input.") | _components(load_schema("plan"), "") | _components(own, "")
    paths: dict[str, Any] = {}
    for name, command in COMMANDS.items():
        schemas[f"{name}.options"] = command.options.model_json_schema()
        body = {
            "type": "object",
            "properties": {"document": _ref("input.document"), "options": _ref(f"{name}.options")},
            "required": ["document"],
            "additionalProperties": False,
        }
        answers = {"200": _answer(f"What `factflow {name} --json` writes", command.answer)}
        operation = {
            "operationId": name,
            "summary": command.summary,
            "requestBody": {"required": True, "content": {"application/json": {"schema": body, "example": _EXAMPLE}}},
            "responses": answers | {status: _answer(cause, "error") for status, cause in _REFUSALS.items()},
        }
        paths[f"/{name}"] = {"post": operation}
    health = {"operationId": "health", "security": [], "responses": {"200": _answer("The server is up", "health")}}
    version = next((each.version for each in distributions(name="factflow")), "not installed")
    return {
        "openapi": "3.1.0",
        "info": {"title": "factflow", "version": version},
        "paths": paths | {"/health": {"get": health}},
        "components": {"schemas": schemas, "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}}},
        "security": [{"token": []}] if secured else [],
    }


def _components(schema: dict[str, Any], prefix: str) -> dict[str, Any]:
    moved = json.loads(json.dumps(schema["$defs"]).replace('"#/$defs/', f'"#/components/schemas/{prefix}'))
    return {prefix + name: each for name, each in moved.items()}


def _ref(name: str) -> dict[str, str]:
    return {"$ref": f"#/components/schemas/{name}"}


def _answer(description: str, schema: str) -> dict[str, Any]:
    return {"description": description, "content": {"application/json": {"schema": _ref(schema)}}}
