"""The words beside the card that is up: whose go it is, and what may be done."""

from turncard.cards.commands import Choose, Spend
from turncard.cards.view.designs import title
from turncard.cards.view.models import CardView, QuestionView
from turncard.cards.view.phrases import end_of_turn_list
from turncard.core.play.captions import Captions, Pickable
from turncard.core.text import _, msg

_MOST_PIPS = 8


def captions(view: CardView) -> Captions:
    prompt, picks = _picking(view)
    return Captions(
        _headline(view), _allowance(view), tuple(_details(view)), tuple(_news(view)), prompt, picks
    )


def _picking(view: CardView) -> tuple[str, tuple[Pickable, ...]]:
    question, activation = view.question, view.activation
    if question and question.open:
        return str(question.ask), tuple(_answer(view, question, id) for id in question.choices)
    if (
        activation
        and activation.spent < activation.initiative
        and "initiative" in view.glossary.features
    ):
        nation = view.leaders[activation.leader].nation
        units = [
            id for id, unit in view.units.items() if unit.nation == nation and not unit.reserve
        ]
        picks = (Pickable(view.name_of(id), Spend(unit=id)) for id in (*units, activation.leader))
        return _("Spend a point on:"), tuple(picks)
    chosen = ", ".join(map(view.name_of, question.chosen)) if question else ""
    return f"✓ {chosen}" if chosen else "", ()


def _answer(view: CardView, question: QuestionView, id: str) -> Pickable:
    """Where several may be named, picking one adds it to the answer or takes it out."""
    toggled = tuple(each for each in question.choices if (each in question.chosen) != (each == id))
    ids = toggled if question.many else (id,)
    return Pickable(view.name_of(id), Choose(ids=ids), chosen=id in question.chosen)


def _headline(view: CardView) -> str:
    if view.over:
        return _("The game is over")
    if view.activation:
        leader = view.leaders[view.activation.leader]
        acts = _("{name} acts", name=leader.name)
        return f"{acts} ({leader.player})" if leader.player else acts
    if view.end_of_turn:
        return _("Turn {n} is over", n=view.turn)
    if view.card:
        return str(title(view.card))
    if view.drawn:
        return _("Draw the next card")
    return str(view.glossary.own_words.get("shuffled", msg("The deck is shuffled")))


def _allowance(view: CardView) -> str:
    """What the one who is up has to spend."""
    if view.activation and "initiative" in view.glossary.features:
        total, spent = view.activation.initiative, view.activation.spent
        left = max(0, total - spent)
        pips = "●" * left + "○" * (total - left) if total <= _MOST_PIPS else f"({left})"
        return f"{view.glossary.initiative} {total}  {pips}"
    return str(view.glossary.action_dice(view.action_dice)) if view.action_dice else ""


def _details(view: CardView) -> list[str]:
    lines = []
    if view.activation:
        lines.append(str(view.activation.sum))
        if not view.activation.may_move_groups:
            lines.append(_("He cannot move Groups: they may only fire, spot or take cover."))
    elif view.end_of_turn:
        lines += end_of_turn_list(view)
    elif view.card:
        waits = any(each.card.id == view.card.id for each in view.waiting)  # Then the news says it.
        lines += ["" if waits else str(view.card.rule), view.card.text]
    elif not view.drawn and not view.paper:
        lines.append(_("Press Space to draw."))
    return [line for line in lines if line]


def _news(view: CardView) -> list[str]:
    """What is waiting, what has happened this turn, and the umpire's reminders."""
    return [
        *(f"◆ {each.card.name}: {each.text}" for each in view.waiting),
        *view.event_news(),
        *(f"★ {each.text}" for each in view.announcements),
        *(f"† {reminder}" for reminder in view.reminders or ()),
    ]
