"""The words beside the card that is up: whose go it is, and what may be done."""

from turncard.cards.view.models import CardView
from turncard.cards.view.phrases import action_dice, end_of_turn_list
from turncard.cards.view.visibility import title
from turncard.core.text import _

_MOST_PIPS = 8


def headline(view: CardView) -> str:
    if view.over:
        return _("The game is over")
    if view.activation:
        leader = view.leaders[view.activation.leader]
        return _("{name} acts", name=leader.name) + f" ({leader.player})" * bool(leader.player)
    if view.end_of_turn:
        return _("Turn {n} is over", n=view.turn)
    if view.card:
        return str(title(view.card))
    return _("Draw the next card") if view.drawn else _("The deck is shuffled")


def allowance(view: CardView) -> str:
    """What the one who is up has to spend."""
    if view.activation and "initiative" in view.features:
        total, spent = view.activation.initiative, view.activation.spent
        left = max(0, total - spent)
        pips = "●" * left + "○" * (total - left) if total <= _MOST_PIPS else f"({left})"
        return f"{_('Initiative {n}', n=total)}  {pips}"
    return str(action_dice(view.action_dice)) if view.action_dice else ""


def details(view: CardView) -> list[str]:
    lines = []
    if view.activation:
        lines.append(str(view.activation.sum))
        if not view.activation.may_move_groups:
            lines.append(_("He cannot move Groups: they may only fire, spot or take cover."))
    elif view.end_of_turn:
        lines += end_of_turn_list(view)
    elif view.card:
        waits = any(each.card == view.card for each in view.waiting)  # Then the news says it.
        lines += ["" if waits else str(view.card.rule), view.card.text]
    elif not view.drawn and not view.paper:
        lines.append(_("Press Space to draw the first card."))
    return [line for line in lines if line]


def news(view: CardView) -> list[str]:
    """What is waiting, what has happened this turn, and the umpire's reminders."""
    return [
        *(f"◆ {each.card.name}: {each.text}" for each in view.waiting),
        *(" — ".join(filter(None, (f"★ {each.name}", str(each.text)))) for each in view.events),
        *(f"† {reminder}" for reminder in view.reminders or ()),
    ]
