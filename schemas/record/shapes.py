"""The JSON Schema of the values that a record's fields take."""

from typing import Any, TypeAlias

Shape: TypeAlias = dict[str, Any]


def named(component: str) -> Shape:
    return {"$ref": f"#/components/schemas/{component}"}


def list_of(item: str | Shape) -> Shape:
    return {"type": "array", "items": named(item) if isinstance(item, str) else item}


def map_of(value: Shape) -> Shape:
    return {"type": "object", "additionalProperties": value}


def either(*shapes: Shape) -> Shape:
    return {"anyOf": list(shapes)}


NULL: Shape = {"type": "null"}
TEXT: Shape = {"type": "string"}
NUMBER = either({"type": "integer"}, TEXT)
FLAG = either({"type": "boolean"}, TEXT)
ANY_OBJECT: Shape = {"type": "object", "additionalProperties": True}
NAMES = list_of(TEXT)
CARDS = either(TEXT, list_of(TEXT))
BIDS = either(TEXT, list_of(either(*NUMBER["anyOf"], named("Bid"))))
MOVES = either(TEXT, list_of(either(TEXT, named("Move"))))
TRICKS = list_of(either(*MOVES["anyOf"], named("Columns")))
PILES = named("Piles")
FIGURES = named("Figures")

COMPONENTS: dict[str, Shape] = {
    "Piles": map_of(CARDS) | {"description": "Each player's cards, as a list or a spaced text."},
    "Figures": map_of(NUMBER) | {"description": "Whole numbers by player."},
    "Columns": map_of(either(TEXT, named("Move"), NULL))
    | {"description": "A trick's cards by player. They are read from the rightful leader on."},
    "Choice": either(
        TEXT, {"type": "integer"}, {"type": "boolean"}, named("Move"), NAMES, FIGURES, TRICKS
    )
    | {"description": "A value that can be written unchanged to a field of a record's hand."},
    "Bid": {
        "type": "object",
        "required": ["player", "bid"],
        "additionalProperties": False,
        "properties": {"player": TEXT, "bid": NUMBER | {"description": "A number, or pass."}},
    },
    "Move": {
        "type": "object",
        "required": ["card"],
        "additionalProperties": False,
        "properties": {
            "card": TEXT,
            "player": either(TEXT, NULL),
            "as": either(TEXT, NULL) | {"description": "Declares a led A♠ as trump or spade."},
            "takes": either(*CARDS["anyOf"], NULL) | {"description": "The face-up cards captured."},
        },
    },
}
