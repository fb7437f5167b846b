"""What makes a pack unplayable. A saved game's own copy is never checked again."""

from pydantic import ValidationError

from turncard.cards.setup.pack import CUSTOM, Kind, Pack
from turncard.cards.setup.verbs import Asking, ChooseOne, Effect, HouseRule
from turncard.core.errors import BadInput, inside, with_hint
from turncard.core.ids import check_unique
from turncard.core.text import msg


def check_pack(pack: Pack) -> None:
    """Raises BadInput, with the path to the fault."""
    check_unique((kind.id for kind in pack.cards), "cards")
    check_unique((option.id for option in pack.options), "options")
    for place, option in enumerate(pack.options):
        if bool(option.choices) == bool(option.most):
            raise BadInput(msg("An option needs either “choices” or “most”."), "options", place)
    plain = [kind.id for kind in pack.cards if kind.per == "game" and not kind.secret]
    if pack.disguise and pack.disguise not in plain:
        raise BadInput(msg("A disguise must be an open card that no nation owns."), "disguise")
    for place, kind in enumerate(pack.cards):
        with inside("cards", place):
            _check_card(kind, pack)


def _check_card(kind: Kind, pack: Pack) -> None:
    if kind.id == CUSTOM:
        raise BadInput(msg("The id “{id}” is kept for a scenario's own cards.", id=CUSTOM))
    if sum(isinstance(effect, Asking) for effect in kind.effects) > 1:
        raise BadInput(msg("A card can ask only one question."), "effects")
    for effect in kind.effects:
        _check_house_rules(effect, pack)
        if (
            type(effect) is ChooseOne
            and effect.among == "leaders"
            and (effect.mark or effect.shock)
        ):
            raise BadInput(msg("Only a unit can take a mark or Shock."), "effects")


def _check_house_rules(effect: Effect, pack: Pack) -> None:
    options = {option.id: option for option in pack.options}
    for key, rule in effect:
        if not isinstance(rule, HouseRule):
            continue
        if rule.option not in options:
            unknown = msg("The pack has no option “{id}”.", id=rule.option)
            raise BadInput(with_hint(unknown, rule.option, options))
        for value in options[rule.option].values:
            try:
                effect.model_validate(effect.model_dump() | {key: value})
            except ValidationError:
                unfit = msg(
                    "The option “{id}” offers “{value}”, which “{key}” cannot take.",
                    id=rule.option,
                    value=value,
                    key=key,
                )
                raise BadInput(unfit) from None
