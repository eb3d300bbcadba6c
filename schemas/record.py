"""The marshmallow schemas that every format goes through, from plain data to a `Record`."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache, partial
from typing import Any

from marshmallow import EXCLUDE, Schema, ValidationError, fields, missing

from referee.games import set_up
from referee.options import Option
from referee.record import Adjustment, Hand, Path, Record
from referee.words import listed
from schemas import limits, phrases, shapes, spelling, values
from schemas.problems import shown, unknown
from schemas.scope import SCOPE, Scope
from schemas.spelling import Misspelt

_FORMS = ("moves", "tricks", "captured", "points", "made")


class Value(fields.Field[Any]):
    """A field read by one function. `shape` is its JSON Schema, for the OpenAPI document."""

    def __init__(
        self,
        read: Callable[[Any], Any],
        shape: Mapping[str, Any],
        about: str,
        required: bool = False,
    ) -> None:
        super().__init__(required=required, metadata={"description": about})
        self.read, self.shape = read, shape
        self.error_messages["required"] = "This is required, and missing."

    def deserialize(self, value: Any, attr: Any = None, data: Any = None, **kwargs: Any) -> Any:
        if value is missing:
            return super().deserialize(value)
        try:
            return self.read(value)
        except Misspelt as error:
            raise ValidationError(str(error)) from None


@lru_cache(maxsize=256)
def _narrowed(schema: type[Schema], present: frozenset[str]) -> Schema:
    """The schema with only the fields at hand: an absent field costs as much as a present one."""
    declared = schema._declared_fields
    only = [name for name, field in declared.items() if name in present or field.required]
    return schema(only=only, unknown=EXCLUDE)


def _load(schema: type[Schema], data: Any, what: str) -> tuple[dict[str, Any], dict[Any, Any]]:
    """The fields that were read, and the faults of the others. Null is the same as absent."""
    if not isinstance(data, dict):
        raise Misspelt(f"Expected {what}, as an object, but found {shown(data)}.")
    values.within(len(data), limits.MOVES, "fields")
    declared, faults = schema._declared_fields, {}
    if not data.keys() <= declared.keys():
        strangers = [key for key in data if key not in declared]
        faults = {key: [unknown(key, f"a field of {what}", declared)] for key in strangers}
    if faults or None in data.values():
        data = {key: value for key, value in data.items() if value is not None and key in declared}
    try:
        loaded: dict[str, Any] = _narrowed(schema, frozenset(data)).load(data)
    except ValidationError as error:
        valid = error.valid_data if isinstance(error.valid_data, dict) else {}
        return valid, faults | error.messages_dict
    return loaded, faults


def _part(schema: type[Schema], what: str, data: Any) -> dict[str, Any]:
    loaded, faults = _load(schema, data, what)
    if faults:
        raise ValidationError(faults)
    return loaded


def _at_least(least: int, value: Any) -> int:
    if (number := spelling.number(value)) < least:
        raise Misspelt(f"Expected {least} or more, but found {number}.")
    return number


_figures = partial(values.by_player, read=spelling.number)
_piles = partial(values.by_player, read=values.cards)


class AdjustmentSchema(Schema):
    player = Value(values.player, shapes.TEXT, "Who gains or loses.", required=True)
    points = Value(spelling.number, shapes.NUMBER, "Negative for a penalty.", required=True)
    reason = Value(values.text, shapes.TEXT, "Why.")


def _adjustments(value: Any) -> list[Adjustment]:
    read = partial(_part, AdjustmentSchema, "an adjustment")
    return [Adjustment(**loaded) for loaded in values.items(value, read, "adjustments")]


class HandSchema(Schema):
    """One hand, with at most one of moves, tricks, captured, points and made."""

    dealer = Value(values.player, shapes.TEXT, "Who dealt.")
    leader = Value(values.player, shapes.TEXT, "Who played first.")
    deal = Value(_piles, shapes.PILES, "The cards dealt to everyone who plays.")
    stock = Value(values.cards, shapes.CARDS, "With the deal. Top card first.")
    layout = Value(values.cards, shapes.CARDS, "The cards dealt face up.")
    bids = Value(
        partial(values.items_or_text, read=spelling.bid, things="bids"),
        shapes.BIDS,
        "The auction in turn order, from the player after the dealer.",
    )
    bidder = Value(values.player, shapes.TEXT, "Who won the auction.")
    bid = Value(spelling.number, shapes.NUMBER, "The winning bid.")
    trump = Value(spelling.suit, shapes.TEXT, "S, H, D or C.")
    called = Value(values.cards, shapes.CARDS, "The cards whose holders partner the bidder.")
    partners = Value(
        partial(values.items, read=values.player, things="names"),
        shapes.NAMES,
        "The bidder's partners, with a result.",
    )
    moves = Value(values.moves, shapes.MOVES, "Every card in the order played.")
    tricks = Value(values.tricks, shapes.TRICKS, "Each trick in order of play, or by player.")
    captured = Value(_piles, shapes.PILES, "The piles. Cards worth nothing may be left out.")
    points = Value(_figures, shapes.FIGURES, "Card points or pictures counted.")
    aces = Value(_piles, shapes.PILES, "Who captured each ace, with points.")
    made = Value(spelling.flag, shapes.FLAG, "Whether the bid was made.")
    awarded = Value(values.shared_figures, shapes.FIGURES, "The hand's scores by decision.")
    adjustments = Value(_adjustments, shapes.list_of("Adjustment"), "Penalties and corrections.")
    claimed = Value(_figures, shapes.FIGURES, "The hand's scores as the table wrote them.")
    meta = Value(values.meta, shapes.ANY_OBJECT, "Anything, echoed back.")


def _hand(data: Any, dealer_named: bool) -> Hand:
    scope = SCOPE.get()
    loaded, faults = _load(HandSchema, data, "a hand")
    if scope.rules and not data.keys() <= scope.rules.fields:
        for field in data.keys() & HandSchema._declared_fields.keys() - scope.rules.fields:
            if data[field] is not None:
                faults[field] = [f"{scope.rules.name} has no use for {field}."]
    forms = [form for form in _FORMS if data.get(form) is not None]
    if len(forms) > 1:
        faults[forms[1]] = [f"A hand may have only one of {listed(forms)}."]
    if "tricks" not in faults and loaded.get("tricks") and dict in map(type, data["tricks"]):
        in_columns = [place for place, trick in enumerate(data["tricks"]) if type(trick) is dict]
        loaded["columns"] = frozenset(in_columns)
    hand = Hand(**{key: loaded[key] for key in loaded.keys() - faults} if faults else loaded)
    for objection in scope.game.objections(hand, dealer_named) if scope.game else ():
        # A field that was written but unreadable isn't also missing.
        if not faults or (data.get(objection.field) is None and not faults.keys() & {"bids"}):
            faults.setdefault(objection.field, [objection.message])
    if faults:
        raise ValidationError(faults)
    return hand


def _hands(value: Any) -> list[Hand]:
    if not isinstance(value, list) or not value:
        raise Misspelt("Expected a list of one hand or more.")
    values.within(len(value), limits.HANDS, "hands")
    hands, faults, count, dealer_named = [], {}, 0, False
    for index, data in enumerate(value):
        dealer_named = dealer_named or (isinstance(data, dict) and data.get("dealer") is not None)
        try:
            hands.append(_hand(data, dealer_named))
        except (Misspelt, ValidationError) as error:
            faults[index] = values.messages(error)
            count += len(list(flatten(faults[index])))
            if count >= limits.FAULTS_REPORTED:
                break
    if faults:
        raise ValidationError(faults)
    return hands


def _game(value: Any) -> Any:
    SCOPE.get().rules = rules = spelling.game(value)
    return rules


def _name(value: Any) -> str:
    if not isinstance(value, str):
        raise Misspelt(f"Expected a name, but found {shown(value)}.")
    return spelling.name(value)


def _names(value: Any) -> tuple[str, ...]:
    names = values.items(value, _name, "names")
    keys = [spelling.name_key(name) for name in names]
    if len(set(keys)) < len(keys):
        again = [place for place, key in enumerate(keys) if key in keys[:place]]
        raise ValidationError({place: [f"{names[place]} is listed twice."] for place in again})
    return tuple(names)


def _players(value: Any) -> tuple[str, ...]:
    scope, names = SCOPE.get(), _names(value)
    scope.names = names or None
    if scope.rules:
        counts = scope.rules.player_counts
        if len(names) not in counts:
            allowed = f"{counts[0]} to {counts[-1]}" if counts[3:] else listed(counts, "or")
            found = f"{len(names)}: {', '.join(names[:13])}" if names else "none"
            raise Misspelt(f"{scope.rules.name} is for {allowed} players, but found {found}.")
        scope.game = set_up(scope.rules, len(names), {})
    return names


def _option(rule: Option, value: Any) -> Any:
    if rule.kind == "number":
        return _at_least(rule.least, value)
    if rule.kind == "cards":
        return tuple(values.cards(value))
    if rule.kind != "choice":
        return spelling.flag(value) if rule.kind == "flag" else spelling.suit(value)
    choice = phrases.option_name(values.text(value))
    if choice not in rule.choices:
        raise Misspelt(unknown(value, f"a choice for {rule.name}", rule.choices))
    return choice


def _options(value: Any) -> dict[str, Any]:
    scope = SCOPE.get()
    if not isinstance(value, dict):
        raise Misspelt(f"Expected an object of house rules, but found {shown(value)}.")
    if (rules := scope.rules) is None:
        return {}
    known = {rule.name: rule for rule in rules.house_rules}

    def read(name: str) -> tuple[str, Any]:
        if name not in known:
            raise Misspelt(unknown(name, f"an option of {rules.name}", known))
        return name, None if value[name] is None else _option(known[name], value[name])

    read_options = values.read_each(((name, name) for name in value), read)
    options = {name: setting for name, setting in read_options if setting is not None}
    if scope.game:
        scope.game = set_up(rules, scope.game.seats, options)
        if faults := {o.field: [o.message] for o in scope.game.option_objections()}:
            raise ValidationError(faults)
    return options


class StartSchema(Schema):
    """Where the record picks up a match."""

    hand = Value(partial(_at_least, 1), shapes.NUMBER, "The number of the record's first hand.")
    totals = Value(values.shared_figures, shapes.FIGURES, "The totals before that hand.")


class RecordSchema(Schema):
    """A hand or a match, as one table played it."""

    # Fields load in this order, and each is read against those above it.
    game = Value(_game, shapes.TEXT, "Such as pik-dame. `?game=` may stand in.", required=True)
    players = Value(_players, shapes.NAMES, "In order of play.", required=True)
    options = Value(_options, shapes.ANY_OBJECT, "House rules. `/v1/games` lists them.")
    start = Value(partial(_part, StartSchema, "start"), shapes.named("Start"), "A later start.")
    hands = Value(_hands, shapes.list_of("Hand") | {"minItems": 1}, "In order.", required=True)
    claimed = Value(_figures, shapes.FIGURES, "The final totals as the table wrote them.")
    meta = Value(values.meta, shapes.ANY_OBJECT, "Anything, echoed back.")


def load(data: Any) -> Record:
    """Raises marshmallow's `ValidationError`, whose messages `flatten` can list."""
    scope = Scope()
    SCOPE.set(scope)
    try:
        loaded = _part(RecordSchema, "a record", data)
    except Misspelt as error:
        raise ValidationError(str(error)) from None
    assert scope.game is not None
    start = loaded.get("start", {})
    return Record(
        scope.game,
        loaded["players"],
        loaded["hands"],
        loaded.get("options", {}),
        start.get("hand", 1),
        start.get("totals"),
        loaded.get("claimed"),
        loaded.get("meta"),
    )


def flatten(messages: Any, path: Path = ()) -> Iterator[tuple[Path, str]]:
    if isinstance(messages, dict):
        for key, inner in messages.items():
            yield from flatten(inner, (*path, key))
    elif isinstance(messages, list):
        for inner in messages:
            yield from flatten(inner, path)
    else:
        yield path, messages
