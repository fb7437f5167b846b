"""What every verb has."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar, cast

from pydantic import SerializerFunctionWrapHandler, model_serializer

from turncard.cards.forces import Card, Forces, Member
from turncard.model import Label, Name, Written

if TYPE_CHECKING:
    from turncard.cards.dealer import Dealer

T = TypeVar("T")


class HouseRule(Written):
    """Stands in a verb where a value would, and leaves the value to an option."""

    option: Label


def setting(value: T | HouseRule, options: Mapping[str, Any]) -> T:
    return cast(T, options[value.option] if type(value) is HouseRule else value)


class Effect(Written):
    verb: str

    @model_serializer(mode="wrap")
    def _with_its_verb(self, plain: SerializerFunctionWrapHandler) -> dict[str, object]:
        """Even where defaults go unsaid, since nothing else tells the verbs apart."""
        return {"verb": self.verb, **plain(self)}

    @abstractmethod
    def resolve(self, dealer: "Dealer", copy: int, card: Card) -> None:
        """Does what the verb does when its card is drawn."""


class Asking(Effect):
    """A verb that leaves a question beside its card."""

    ask: Name
    many: ClassVar[bool] = False
    """Whether the answer is a list, which may be given again and again."""

    @property
    def takes_text(self) -> bool:
        return False

    @abstractmethod
    def choices(self, forces: Forces, card: Card) -> list[Member]:
        """Who may be named in the answer."""

    @abstractmethod
    def answer(self, dealer: "Dealer", ids: tuple[str, ...], text: str) -> None: ...
