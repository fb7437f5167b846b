"""The facts of a card game, each with the change that it makes to the state."""

from typing import Any, Literal

from turncard.cards.forces import Card, Leader, Mark, Status, Unit, Zone
from turncard.cards.state import Activation, Happening, Question, State, Waiting
from turncard.chance import dice_stream
from turncard.events import Event, SharedEvent


def _without(copies: tuple[int, ...], copy: int) -> tuple[int, ...]:
    place = copies.index(copy)
    return copies[:place] + copies[place + 1 :]


def _lifted(state: State, copy: int) -> dict[str, Any]:
    """The change that takes a copy from wherever it lies."""
    if (zone := state.zone_of(copy)) != "hand":
        return {zone: _without(getattr(state, zone), copy)}
    holder = next(nation for nation, hand in state.hands.items() if copy in hand)
    return {"hands": {**state.hands, holder: _without(state.hands[holder], copy)}}


def _put_down(state: State) -> dict[str, Any]:
    """The change that ends the card that is up. Its question lapses."""
    reminders = state.reminders
    if state.question and state.question.reminds and state.up is not None:
        reminders += (state.up,)
    return {
        "up": None,
        "activation": None,
        "action_dice": None,
        "question": None,
        "reminders": reminders,
    }


def _with_member(state: State, id: str, **changes: object) -> State:
    return state.but(forces=state.forces.changed(id, **changes))


# The turn.


class TurnBegan(Event):
    """The marks are cleared. The discards, and the `lapsed` cards from hands, rejoin the pile."""

    type: Literal["turn-began"] = "turn-began"
    lapsed: tuple[int, ...] = ()

    def evolve(self, state: State) -> State:
        units = {
            id: unit.but(
                activated=False, fired=False, fired_earlier=unit.fired or unit.fired_earlier
            )
            if unit.activated or unit.fired
            else unit
            for id, unit in state.forces.units.items()
        }
        hands = {
            nation: tuple(copy for copy in hand if copy not in self.lapsed)
            for nation, hand in state.hands.items()
        }
        return state.but(
            **_put_down(state) | {"reminders": ()},
            turn=state.turn + 1,
            forces=state.forces.but(units=units),
            pile=state.pile + state.discard + self.lapsed,
            discard=(),
            hands=hands,
            drawn=(),
            acted=(),
            happenings=(),
            ends=0,
            ended=False,
        )


class Shuffled(Event):
    type: Literal["shuffled"] = "shuffled"
    order: tuple[int, ...]

    def evolve(self, state: State) -> State:
        return state.but(pile=self.order, chance=state.chance.after("shuffle"))


class Drawn(Event):
    type: Literal["drawn"] = "drawn"
    card: int
    picked: bool = False
    """Whether the umpire chose it, rather than chance."""

    def evolve(self, state: State) -> State:
        changes = _put_down(state) | _lifted(state, self.card)
        changes["discard"] = (*changes.get("discard", state.discard), self.card)
        changes["up"] = self.card
        return state.but(drawn=(*state.drawn, self.card), draws=state.draws + 1, **changes)


class Counted(Event):
    """An End of Turn card or a Blank is added to its tally."""

    type: Literal["counted"] = "counted"
    tally: Literal["ends", "blanks"]

    def evolve(self, state: State) -> State:
        return state.but(**{self.tally: getattr(state, self.tally) + 1})


class TurnEnded(Event):
    type: Literal["turn-ended"] = "turn-ended"
    by: Literal["card", "empty-pile", "umpire"]

    def evolve(self, state: State) -> State:
        return state.but(ended=True, waiting=(), **({} if self.by == "card" else _put_down(state)))


class GameOver(Event):
    type: Literal["game-over"] = "game-over"
    over: bool = True

    def evolve(self, state: State) -> State:
        return state.but(over=self.over)


class PaperSet(Event):
    type: Literal["paper-set"] = "paper-set"
    on: bool

    def evolve(self, state: State) -> State:
        return state.but(paper=self.on)


class Happened(Event):
    """One of the scenario's events took place."""

    type: Literal["happened"] = "happened"
    event: str
    die: int | None = None
    public: bool = False

    def evolve(self, state: State) -> State:
        others = tuple(each for each in state.happenings if each.event != self.event)
        return state.but(
            happenings=(*others, Happening(event=self.event, die=self.die)),
            events_done=tuple(dict.fromkeys((*state.events_done, self.event))),
            chance=state.chance.after(dice_stream(self.public)) if self.die else state.chance,
        )


# The cards.


class CardsMade(Event):
    """New copies exist, numbered on from the last. They lie under the pile, or out of play."""

    type: Literal["cards-made"] = "cards-made"
    cards: tuple[Card, ...]
    zone: Literal["pile", "out"]

    def evolve(self, state: State) -> State:
        made = dict(enumerate(self.cards, len(state.deck)))
        return state.but(deck=state.deck | made, **{self.zone: (*getattr(state, self.zone), *made)})


class CardAimed(Event):
    """A card now hits other units."""

    type: Literal["card-aimed"] = "card-aimed"
    card: int
    units: tuple[str, ...]

    def evolve(self, state: State) -> State:
        aimed = state.deck[self.card].but(units=self.units)
        return state.but(deck={**state.deck, self.card: aimed})


class CardMoved(Event):
    type: Literal["card-moved"] = "card-moved"
    card: int
    to: Zone
    nation: str = ""
    place: int = 0
    why: Literal["drawn", "spent", "moved"] = "moved"

    def evolve(self, state: State) -> State:
        state = state.but(**_lifted(state, self.card))
        if self.to == "hand":
            hand = (*state.hands[self.nation], self.card)
            return state.but(hands={**state.hands, self.nation: hand})
        if self.to == "discard":
            return state.but(discard=(*state.discard, self.card))
        if self.card == state.up:
            state = state.but(**_put_down(state))
        if self.to == "out":
            return state.but(out=(*state.out, self.card))
        pile = (*state.pile[: self.place], self.card, *state.pile[self.place :])
        return state.but(pile=pile, chance=state.chance.after("place"))


# What cards do.


class LeaderActivated(Event):
    type: Literal["leader-activated"] = "leader-activated"
    leader: str

    def evolve(self, state: State) -> State:
        acted = state.acted if self.leader in state.acted else (*state.acted, self.leader)
        return state.but(activation=Activation(leader=self.leader), acted=acted)


class DiceGranted(Event):
    type: Literal["dice-granted"] = "dice-granted"
    count: int

    def evolve(self, state: State) -> State:
        return state.but(action_dice=self.count)


class EffectBegan(Event):
    type: Literal["effect-began"] = "effect-began"
    effect: Waiting

    def evolve(self, state: State) -> State:
        return state.but(waiting=(*state.waiting, self.effect))


class EffectEnded(Event):
    """A waiting effect `hit` the Leader who is up, or came to nothing."""

    type: Literal["effect-ended"] = "effect-ended"
    place: int
    hit: bool = False

    def evolve(self, state: State) -> State:
        effect, activation = state.waiting[self.place], state.activation
        if self.hit and activation:
            activation = activation.but(effects=(*activation.effects, effect))
        waiting = state.waiting[: self.place] + state.waiting[self.place + 1 :]
        return state.but(waiting=waiting, activation=activation)


class EffectLifted(Event):
    """An effect no longer holds the Leader who is up."""

    type: Literal["effect-lifted"] = "effect-lifted"
    place: int

    def evolve(self, state: State) -> State:
        assert state.activation
        effects = state.activation.effects
        left = effects[: self.place] + effects[self.place + 1 :]
        return state.but(activation=state.activation.but(effects=left))


class Played(Event):
    type: Literal["played"] = "played"
    card: int
    bonus: int

    def evolve(self, state: State) -> State:
        if activation := state.activation:
            return state.but(activation=activation.but(bonus=activation.bonus + self.bonus))
        return state


class Spent(Event):
    type: Literal["spent"] = "spent"
    on: str

    def evolve(self, state: State) -> State:
        assert state.activation
        return state.but(activation=state.activation.but(spent=(*state.activation.spent, self.on)))


class Asked(Event):
    """The card's question was put, or put again with the answer that it has so far."""

    type: Literal["asked"] = "asked"
    question: Question

    def evolve(self, state: State) -> State:
        return state.but(question=self.question)


class Chosen(Event):
    type: Literal["chosen"] = "chosen"
    id: str
    text: str = ""

    def evolve(self, state: State) -> State:
        return state.but(question=Question(chosen=(self.id,), settled=True))


# The forces.


class Enlisted(Event):
    """Leaders and units enter the game: new ones, or the half that was split `from_unit`."""

    type: Literal["enlisted"] = "enlisted"
    leaders: tuple[Leader, ...] = ()
    units: tuple[Unit, ...] = ()
    from_unit: str | None = None

    def evolve(self, state: State) -> State:
        forces = state.forces.but(
            leaders=state.forces.leaders | {leader.id: leader for leader in self.leaders},
            units=state.forces.units | {unit.id: unit for unit in self.units},
        )
        return state.but(forces=forces)


class Marked(Event):
    type: Literal["marked"] = "marked"
    id: str
    mark: Mark
    on: bool = True

    def evolve(self, state: State) -> State:
        if self.mark == "fired":
            under = state.draws if self.on else None
            return _with_member(state, self.id, fired=self.on, fired_under=under)
        return _with_member(state, self.id, **{self.mark: self.on})


class ShockSet(Event):
    type: Literal["shock-set"] = "shock-set"
    id: str
    shock: int

    def evolve(self, state: State) -> State:
        return _with_member(state, self.id, shock=self.shock)


class RangeSet(Event):
    type: Literal["range-set"] = "range-set"
    id: str
    short: bool

    def evolve(self, state: State) -> State:
        return _with_member(state, self.id, short_range=self.short)


class StatusSet(Event):
    type: Literal["status-set"] = "status-set"
    id: str
    status: Status
    initiative: int | None = None

    def evolve(self, state: State) -> State:
        return _with_member(state, self.id, status=self.status, initiative=self.initiative)


class Renamed(Event):
    type: Literal["renamed"] = "renamed"
    id: str
    name: str

    def evolve(self, state: State) -> State:
        return _with_member(state, self.id, name=self.name)


class Lost(Event):
    type: Literal["lost"] = "lost"
    id: str

    def evolve(self, state: State) -> State:
        return _with_member(state, self.id, lost=True)


class Arrived(Event):
    """A reserve comes on, or one who was lost is restored."""

    type: Literal["arrived"] = "arrived"
    id: str

    def evolve(self, state: State) -> State:
        if self.id in state.forces.units:
            state = _with_member(state, self.id, merged=False)
        return _with_member(state, self.id, lost=False, reserve=None)


class Merged(Event):
    """The unit `id` became part of another, which is now `whole`."""

    type: Literal["merged"] = "merged"
    id: str
    whole: Unit

    def evolve(self, state: State) -> State:
        forces = state.forces.changed(self.id, lost=True, merged=True)
        return state.but(forces=forces.but(units={**forces.units, self.whole.id: self.whole}))


CardEvent = (
    SharedEvent
    | TurnBegan | Shuffled | Drawn | Counted | TurnEnded | GameOver | PaperSet | Happened
    | CardsMade | CardAimed | CardMoved
    | LeaderActivated | DiceGranted | EffectBegan | EffectEnded | EffectLifted
    | Played | Spent | Asked | Chosen
    | Enlisted | Marked | ShockSet | RangeSet | StatusSet | Renamed | Lost | Arrived | Merged
)  # fmt: skip
