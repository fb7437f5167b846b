"""Two games that differ only in what the rules keep from the table and from the Germans."""

from contextlib import suppress

from hypothesis import strategies as st

from tests.engine.cards import strategies
from tests.games import MONS, data_of, member
from turncard import Refused

_SECRET_IDS = {"ashby", "section-3", "vickers"}
_PUBLIC_EVENT = {
    "id": "flare",
    "name": "Flare",
    "when": "blank",
    "at": 2,
    "public": True,
    "table": list("abcdef"),
}


def twin_data(options):
    """The first has Ammo Out and secret events. The second has a Blank, and other hidden men."""
    first, second = (data_of(MONS, options=dict(options), events=[_PUBLIC_EVENT]) for _ in "ab")
    for data in (first, second):
        for id in _SECRET_IDS:
            member(data, id)["hidden"] = True
    first["notes"] = "A trap"
    first["events"].append(
        {"id": "x", "name": "Mine", "when": "end-of-turn", "table": list("uvwxyz")}
    )
    second["cards"] = [{"id": "blank", "copies": 2}, *second["cards"][1:]]
    second["options"]["ammo_window"] = "this-turn"
    member(second, "ashby").update(id="other", name="Maj Other", status=2, player="Secret")
    member(second, "vickers").update(id="mortar", name="Mortar")
    member(second, "section-3").update(id="horse", name="Horse", type="cavalry")
    member(second, "british")["units"].append(
        {"id": "more", "name": "More", "type": "tank", "hidden": True}
    )
    return first, second


def _in_the_open(command):
    named = {command.get("id"), command.get("unit"), command.get("into"), *command.get("ids", ())}
    return not named & _SECRET_IDS and command["do"] not in ("play", "spend", "choose")


_secret = st.one_of(
    strategies.command("run-short", "resupply", id=st.sampled_from(["section-1", "vickers"])),
    strategies.command("shock", unit=st.just("section-3"), change=st.just(1)),
    strategies.command("mark", unit=st.just("section-3"), **{"as": st.just("activated")}),
    strategies.command("note", text=st.just("psst")),
    strategies.command("dice", public=st.just(False)),
    strategies.command("wound", id=st.just("ashby")),
    strategies.command("rename", id=st.just("vickers"), name=st.just("Emma Gee")),
    strategies.command("choose", ids=st.just(["section-3"])).map(lambda c: c | {"secret": True}),
)
scripts = st.lists(
    st.one_of(
        st.tuples(st.just("both"), st.just({"do": "draw"})),
        st.tuples(
            st.just("both"), (strategies.ordinary | strategies.force_rulings).filter(_in_the_open)
        ),
        st.tuples(st.just("first"), _secret),
    ),
    min_size=10,
    max_size=40,
)


def play(script, first, second, after_each=lambda: None):
    """`first` and `second` each take a command. Draws are doubled up, to get through the deck."""
    for who, command in script:
        if command.get("secret") and (card := first.view().card) and card.kind == "mad-minute":
            continue  # That answer would bring the unit out of hiding.
        command = {key: value for key, value in command.items() if key != "secret"}
        for _ in range(3 if command["do"] == "draw" else 1):
            for game in (first, second) if who == "both" else (first,):
                with suppress(Refused):
                    game.execute(command)
            after_each()
