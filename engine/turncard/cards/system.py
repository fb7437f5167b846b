"""The card rules, as the session meets them."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar

from turncard.cards import commands as do
from turncard.cards.events import CardEvent
from turncard.cards.rules import card_rulings, drawing, force_rulings, playing
from turncard.cards.rules.dealer import Dealer
from turncard.cards.setup.scenario import CardScenario
from turncard.cards.state import State
from turncard.cards.view.building import view
from turncard.cards.view.log import tell
from turncard.cards.view.models import CardView
from turncard.core.chance import Chance
from turncard.core.options import Option, in_force
from turncard.core.play.commands import Command, Remove
from turncard.core.play.events import Moment
from turncard.core.play.log import Line
from turncard.core.play.system import System


def _overrule(dealer: Dealer, ruling: do.Overrule) -> None:
    dealer.overruled = True
    CardSystem.handlers[type(ruling.command)](dealer, ruling.command)


class CardSystem(System[State]):
    state_type = State
    event_types = CardEvent
    command_types = do.CardCommand
    handlers: ClassVar[Mapping[type[Command], Callable[[Any, Any], None]]] = {
        do.Draw: drawing.draw,
        do.Play: playing.play,
        do.Choose: playing.choose,
        do.SetMark: playing.set_mark,
        do.ChangeShock: playing.change_shock,
        do.Spend: playing.spend,
        do.SetPaper: playing.set_paper,
        do.Trigger: playing.trigger,
        Remove: playing.remove,
        do.Overrule: _overrule,
        do.MoveCard: card_rulings.move_card,
        do.BringUp: card_rulings.bring_up,
        do.Shuffle: card_rulings.shuffle,
        do.EndTurn: card_rulings.end_turn,
        do.AddCard: card_rulings.add_card,
        do.AddEffect: card_rulings.add_effect,
        do.ClearEffect: card_rulings.clear_effect,
        do.Resupply: force_rulings.set_range,
        do.RunShort: force_rulings.set_range,
        do.Wound: force_rulings.set_status,
        do.Promote: force_rulings.set_status,
        do.Rename: force_rulings.rename,
        do.Kill: force_rulings.kill,
        do.Restore: force_rulings.restore,
        do.Hide: force_rulings.set_hidden,
        do.Reveal: force_rulings.set_hidden,
        do.Split: force_rulings.split,
        do.Merge: force_rulings.merge,
        do.AddLeader: force_rulings.enlist,
        do.AddUnit: force_rulings.enlist,
    }

    def __init__(self, scenario: CardScenario) -> None:
        self.scenario = scenario

    @property
    def options(self) -> Sequence[Option]:
        return self.scenario.pack.options

    @property
    def players(self) -> Mapping[str, str]:
        return {nation.id: nation.name for nation in self.scenario.nations}

    def empty(self, seed: int) -> State:
        return State(
            chance=Chance(seed=seed),
            options=in_force(self.options, self.scenario.options),
            hands=dict.fromkeys(self.players, ()),
        )

    def start(self, seed: int) -> Dealer:
        dealer = self._decision(self.empty(seed))
        drawing.set_the_table(dealer)
        drawing.begin_turn(dealer)
        return dealer

    def view(self, state: State, viewer: str) -> CardView:
        return view(self.scenario, state, viewer)

    def _decision(self, state: State) -> Dealer:
        return Dealer(self.scenario, state)

    def _tell(self, moments: Sequence[Moment], viewer: str) -> list[Line]:
        return tell(self.scenario, moments, viewer)
