"""What makes a scenario unplayable. A saved game's own copy is never checked again."""

from turncard.cards.forces import Card, Forces
from turncard.cards.setup.catalogue import catalogue, no_such_card
from turncard.cards.setup.deck import most_copies
from turncard.cards.setup.pack_checks import check_pack
from turncard.cards.setup.scenario import CardChange, CardScenario, CustomCard
from turncard.cards.setup.titles import card_title
from turncard.cards.setup.verbs import Restrict
from turncard.core import limits
from turncard.core.errors import BadInput, inside, with_hint
from turncard.core.ids import check_unique
from turncard.core.options import in_force
from turncard.core.text import msg

Field = tuple[str | int, ...]


def check(scenario: CardScenario) -> None:
    """Raises BadInput unless the scenario's parts agree with each other and with its pack."""
    with inside("pack"):
        check_pack(scenario.pack)
    members = [one.id for nation in scenario.nations for one in (*nation.leaders, *nation.units)]
    if len(members) > limits.FORCES:
        raise BadInput(msg("A game can hold {n} Leaders and units at most.", n=limits.FORCES))
    check_unique([*(nation.id for nation in scenario.nations), *members], "nations")
    check_unique((custom.id for custom in scenario.custom_cards), "custom_cards")
    check_unique((event.id for event in scenario.events), "events")
    in_force(scenario.pack.options, scenario.options)
    check_pictures(scenario)
    forces = scenario.muster()
    for place, custom in enumerate(scenario.custom_cards):
        _check_custom(custom, scenario, forces, ("custom_cards", place))
    cards = catalogue(scenario, forces)
    seen = set()
    for place, entry in enumerate(scenario.cards):
        _check_change(entry, scenario, forces, cards, ("cards", place))
        if (entry.id, entry.from_turn) in seen:
            twice = msg("“{id}” has two entries for the same turn.", id=entry.id)
            raise BadInput(twice, "cards", place)
        seen.add((entry.id, entry.from_turn))
    reserves = {one.reserve for one in forces.members().values() if one.reserve}
    for place, event in enumerate(scenario.events):
        if len(event.table) not in (0, 6):
            raise BadInput(msg("A d6 table needs six results."), "events", place, "table")
        if event.until is not None and event.until < event.at:
            raise BadInput(msg("The last turn comes before the first."), "events", place, "until")
        for number, change in enumerate(event.cards):
            _check_change(change, scenario, forces, cards, ("events", place, "cards", number))
        if event.reserves and event.reserves not in reserves:
            unknown = msg("Nobody waits in the reserves “{name}”.", name=event.reserves)
            raise BadInput(with_hint(unknown, event.reserves, reserves), "events", place)
    if sum(most_copies(scenario).values()) > limits.CARDS:
        raise BadInput(msg("A deck can hold {n} cards at most.", n=limits.CARDS))


def check_pictures(scenario: CardScenario) -> None:
    if sum(map(len, scenario.pictures.values())) > limits.ALL_PICTURES_BYTES:
        megabytes = limits.ALL_PICTURES_BYTES // limits.MEGABYTE
        raise BadInput(
            msg("There are too many photos: together they may take {n} MB.", n=megabytes)
        )


def _check_custom(custom: CustomCard, scenario: CardScenario, forces: Forces, at: Field) -> None:
    nations, kinds = [nation.id for nation in scenario.nations], scenario.pack.kinds
    if custom.nation is not None and custom.nation not in nations:
        unknown = msg("There is no nation “{id}”.", id=custom.nation)
        raise BadInput(with_hint(unknown, custom.nation, nations), *at, "nation")
    if custom.like is None:
        return
    if custom.like not in kinds:
        unknown = msg("There is no card “{id}”.", id=custom.like)
        raise BadInput(with_hint(unknown, custom.like, kinds), *at, "like")
    like = kinds[custom.like]
    if like.per in ("leader", "unit"):
        if custom.subject not in (forces.leaders if like.per == "leader" else forces.units):
            whose = msg(
                "A card that works like {card} needs a “subject”: whose card it is.",
                card=msg(like.name),
            )
            raise BadInput(whose, *at)
    elif like.per != "game" and custom.nation is None:
        raise BadInput(
            msg("A card that works like {card} needs a nation.", card=msg(like.name)), *at
        )


def _check_change(
    change: CardChange, scenario: CardScenario, forces: Forces, cards: dict[str, Card], at: Field
) -> None:
    if change.id not in cards:
        raise BadInput(no_such_card(change.id, cards), *at)
    card = cards[change.id]
    if change.units and not (card.kind and scenario.pack.kinds[card.kind].effect(Restrict)):
        title = card_title(scenario, forces, card)
        raise BadInput(msg("{card} is not aimed at particular units.", card=title), *at, "units")
    for id in change.units:
        if id not in forces.units:
            unknown = msg("There is no unit “{id}”.", id=id)
            raise BadInput(with_hint(unknown, id, forces.units), *at, "units")
        if card.nation not in (None, forces.units[id].nation):
            foreign = msg(
                "{card} cannot hit {name} (“{id}”), a unit of another nation.",
                card=card_title(scenario, forces, card),
                name=forces.units[id].name,
                id=id,
            )
            raise BadInput(foreign, *at, "units")
