"""Random commands for Mons. Many will be refused, which is part of the test."""

from hypothesis import strategies as st

LEADERS = ["ashby", "hill", "pike", "roth", "voss"]
UNITS = ["section-1", "section-2", "section-3", "vickers", "picket", "gruppe-2", "mg08", "half"]
CARDS = [
    "leader:hill",
    "leader:roth",
    "initiative:british:1",
    "initiative:german:2",
    "support:vickers",
    "rally:british",
    "mad-minute:british",
    "dissension:german",
    "hesitant:german",
    "blank",
    "end",
]

units, leaders, cards = map(st.sampled_from, (UNITS, LEADERS, CARDS))
members = units | leaders
options = st.fixed_dictionaries(
    {
        "hands": st.sampled_from(["keep", "lapse"]),
        "spent": st.sampled_from(["next-shuffle", "at-once"]),
        "hesitant": st.sampled_from(["next-card", "next-leader"]),
        "dissension": st.sampled_from(["own-leader", "any-leader"]),
        "ammo_window": st.sampled_from(["this-turn", "previous-card", "whole-game"]),
        "end_on": st.sampled_from([1, 2]),
    }
)


def command(*names, **keys):
    return st.fixed_dictionaries({"do": st.sampled_from(names), **keys})


ordinary = st.one_of(
    command("play"),
    command("choose", ids=st.lists(members, max_size=2)),
    command(
        "mark",
        unit=units,
        on=st.booleans(),
        **{"as": st.sampled_from(["fired", "activated", "hidden"])},
    ),
    command("shock", unit=units, change=st.integers(-2, 2)),
    command("spend", unit=members),
)
force_rulings = st.one_of(
    command("remove", "kill", "restore", "wound", "promote", "hide", "reveal", id=members),
    command("split", id=units, name=st.just("Half")),
    command("merge", id=units, into=units),
    command("add-effect", "clear-effect", card=cards),
    command("end-turn", "shuffle"),
)
card_rulings = st.one_of(
    command("draw", "bring-up", "add-card", card=cards),
    command("move-card", card=cards, to=st.sampled_from(["pile", "hand", "discard", "out"])),
    command(
        "overrule",
        command=command("play", card=cards) | command("choose", ids=st.lists(members, max_size=1)),
    ),
)
