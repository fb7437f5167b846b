"""The vocabulary of a pack: one verb a file. A new verb joins the union below."""

from typing import Annotated

from pydantic import Field

from turncard.cards.effects.activate import Activate
from turncard.cards.effects.choose import ChooseOne
from turncard.cards.effects.count import Count
from turncard.cards.effects.dice import Dice
from turncard.cards.effects.end import End
from turncard.cards.effects.hold import Hold
from turncard.cards.effects.modify import Modify
from turncard.cards.effects.restrict import Restrict

AnyEffect = Annotated[
    Activate | ChooseOne | Count | Dice | End | Hold | Modify | Restrict,
    Field(discriminator="verb"),
]
