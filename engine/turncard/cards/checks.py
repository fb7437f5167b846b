"""What makes a scenario unplayable, and what only deserves a warning."""

from collections.abc import Iterator

from turncard import limits
from turncard.cards.catalogue import catalogue, no_such_card
from turncard.cards.cutouts import most_copies
from turncard.cards.deck import DeckEntry, build_deck
from turncard.cards.effects.base import setting
from turncard.cards.effects.count import Count
from turncard.cards.effects.end import End
from turncard.cards.effects.restrict import Restrict
from turncard.cards.faces import Eyes
from turncard.cards.forces import Card, Forces, Unit
from turncard.cards.pack import Kind
from turncard.cards.scenario import CardChange, CardScenario, CustomCard
from turncard.errors import BadInput, with_hint
from turncard.ids import check_unique
from turncard.options import in_force
from turncard.text import Text, msg

Field = tuple[str | int, ...]


def check(scenario: CardScenario) -> None:
    """Raises BadInput unless the scenario's parts agree with each other and with its pack."""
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
        title = Eyes(scenario, forces).title(card)
        raise BadInput(msg("{card} is not aimed at particular units.", card=title), *at, "units")
    for id in change.units:
        if id not in forces.units:
            unknown = msg("There is no unit “{id}”.", id=id)
            raise BadInput(with_hint(unknown, id, forces.units), *at, "units")
        if card.nation not in (None, forces.units[id].nation):
            foreign = msg(
                "{card} cannot hit {name} (“{id}”), a unit of another nation.",
                card=Eyes(scenario, forces).title(card),
                name=forces.units[id].name,
                id=id,
            )
            raise BadInput(foreign, *at, "units")


def warnings(scenario: CardScenario) -> list[Text]:
    """What the umpire should know of a deck that can be played all the same."""
    eyes = Eyes(scenario, scenario.muster())
    deck = [entry for entry in build_deck(scenario, eyes.forces).values() if entry.copies]
    later = [eyes.catalogue[entry.id] for entry in scenario.cards if entry.copies]
    cards = {card.id: card for card in (*(entry.card for entry in deck), *later)}
    found = [warning for card in cards.values() if (warning := _card_warning(card, eyes))]
    return [
        *found,
        *_undated(eyes, cards),
        *_turn_warnings(scenario, deck),
        *_loose_ends(eyes, deck),
    ]


def _card_warning(card: Card, eyes: Eyes) -> Text | None:
    scenario, forces = eyes.scenario, eyes.forces
    if card.kind is None:
        return None
    when = scenario.pack.kinds[card.kind].when
    if card.status and all(one.status < card.status for one in forces.leaders_of(card.nation)):
        return msg("No Leader has the Status to play {card}.", card=eyes.title(card))
    if not when.but(unit_type=None, unit_trait=None).holds(
        scenario.traits_of(card.nation), (), scenario.date
    ):
        return msg(
            "{card} is outside the nation or the dates that the rules give it.",
            card=eyes.title(card),
        )
    if (
        card.subject
        and isinstance(unit := forces.member(card.subject), Unit)
        and not when.fits(unit)
    ):
        return msg("The rules give {name} no card of its own.", name=unit.name)
    return None


def _undated(eyes: Eyes, cards: dict[str, Card]) -> Iterator[Text]:
    scenario = eyes.scenario
    for card in eyes.catalogue.values() if scenario.date is None else ():
        kind = scenario.pack.kinds.get(card.id.partition(":")[0])
        if (
            kind
            and kind.when.until
            and not kind.optional
            and card.id not in cards
            and kind.when.fits_nation(scenario.traits_of(card.nation))
        ):
            yield msg("The scenario has no date, so {card} is left out.", card=eyes.title(card))


def _copies(deck: list[DeckEntry], kinds: list[Kind]) -> int:
    ids = {kind.id for kind in kinds}
    return sum(entry.copies for entry in deck if entry.card.kind in ids)


def _turn_warnings(scenario: CardScenario, deck: list[DeckEntry]) -> Iterator[Text]:
    if not deck:
        yield msg("The deck is empty.")
    kinds = [kind for kind in scenario.pack.cards if kind.effect(End)]
    if not kinds or not (end := kinds[0].effect(End)):
        return
    copies = _copies(deck, kinds)
    if not copies:
        yield msg("There is no End of Turn card, so every turn runs through the whole pile.")
    elif copies < setting(end.on, in_force(scenario.pack.options, scenario.options)):
        yield msg("There are too few End of Turn cards, so every turn runs through the whole pile.")


def _loose_ends(eyes: Eyes, deck: list[DeckEntry]) -> Iterator[Text]:
    scenario = eyes.scenario
    blanks = _copies(deck, [kind for kind in scenario.pack.cards if kind.effect(Count)])
    secrets = scenario.pack.disguise and any(entry.card.secret for entry in deck)
    if any(event.when == "blank" for event in scenario.events):
        if secrets:
            yield msg("Secret cards count as Blanks, so events that wait for a Blank come sooner.")
        elif not blanks:
            yield msg("An event waits for a Blank, but the deck has none.")
    called = {event.reserves for event in scenario.events}
    for name in dict.fromkeys(one.reserve for one in eyes.forces.members().values()):
        if name and name not in called:
            yield msg("No event brings in the reserves “{name}”.", name=name)
    for name in scenario.photos():
        if name not in scenario.pictures:
            yield msg(
                "The picture “{name}” is missing or cannot be read, so its card has the usual art.",
                name=name,
            )
