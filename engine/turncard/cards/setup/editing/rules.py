"""Changing a scenario's pack. What the new one cannot use is kept until the old one is back."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

from turncard.cards.setup.editing.references import tidied
from turncard.cards.setup.pack import Pack, bundled_pack, bundled_pack_ids, is_bundled
from turncard.cards.setup.scenario import CardScenario, OtherRules

T = TypeVar("T")


def packs_at_hand(scenario: CardScenario) -> dict[str, Pack]:
    """The bundled packs, and any other that the scenario has or once had."""
    packs = {id: bundled_pack(id) for id in bundled_pack_ids()}
    packs |= {other.rules: other.pack for other in scenario.other_rules if other.pack}
    return packs | {scenario.rules: scenario.pack}


def use_pack(scenario: CardScenario, pack: Pack) -> CardScenario:
    kept = {other.rules: other for other in scenario.other_rules}
    back = kept.pop(pack.id, None)
    merged = _with(scenario, back) if back else scenario
    values = {option.id: option.values for option in pack.options}
    options = {id: value for id, value in merged.options.items() if value in values.get(id, ())}
    changed = tidied(merged.but(rules=pack.id, pack=pack, options=options))
    left = _remembered(merged if pack.id == scenario.rules else scenario)
    if pack.id == scenario.rules:  # A new edition of the same pack is meant to replace it.
        left = left.but(pack=None)
    if left.pack or _remembered(_with(changed, left)) != _remembered(changed):
        kept[left.rules] = left
    return changed.but(other_rules=tuple(kept.values()))


def _remembered(scenario: CardScenario) -> OtherRules:
    return OtherRules(
        rules=scenario.rules,
        pack=None if is_bundled(scenario.pack, scenario.rules) else scenario.pack,
        options=scenario.options,
        cards=scenario.cards,
        event_cards={event.id: event.cards for event in scenario.events if event.cards},
        likes={card.id: card.like for card in scenario.custom_cards if card.like},
    )


def _with(scenario: CardScenario, other: OtherRules) -> CardScenario:
    """Where both have something to say of a card or an option, the scenario's word is newer."""
    return scenario.but(
        options=other.options | scenario.options,
        cards=_merged(other.cards, scenario.cards, lambda card: (card.id, card.from_turn)),
        events=tuple(
            event.but(
                cards=_merged(other.event_cards.get(event.id, ()), event.cards, lambda c: c.id)
            )
            for event in scenario.events
        ),
        custom_cards=tuple(
            card.but(like=card.like or other.likes.get(card.id)) for card in scenario.custom_cards
        ),
    )


def _merged(old: Iterable[T], new: tuple[T, ...], key: Callable[[T], Hashable]) -> tuple[T, ...]:
    merged = {key(each): each for each in (*old, *new)}
    return tuple(merged.values()) if len(merged) > len(new) else new
