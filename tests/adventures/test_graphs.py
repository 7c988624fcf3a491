"""The proofs on adventures made in Python, against brute force and at the limit of size."""

from hypothesis import given, settings
from hypothesis import strategies as st

from rulebook.model.adventure import Adventure
from rulebook.model.adventure.funds import Funds, shortfalls
from rulebook.model.adventure.only_ways import only_ways
from rulebook.model.adventure.paths import Paths
from rulebook.model.adventure.scene import Scene

OPENING = 3


@st.composite
def graphs(draw):
    names = [f"s{number}" for number in range(draw(st.integers(2, 5)))]
    targets = st.lists(st.sampled_from(names), min_size=1, max_size=2)
    scenes = []
    for name in names:
        way = st.fixed_dictionaries(
            {"leads_to": targets, "roll": st.sampled_from([None, f"{name}-roll"])}
        )
        clues = [
            each | {"name": f"{name}-{at}", "text": "x", "given": draw(st.booleans())}
            for at, each in enumerate(draw(st.lists(way, max_size=2)))
        ]
        exits, rolls = draw(st.lists(way, max_size=1)), [{"name": f"{name}-roll"}]
        finale = name == names[-1]
        scenes.append(Scene(name=name, clues=clues, exits=exits, rolls=rolls, finale=finale))
    return scenes


def reaches_finale(scenes, without=""):
    seen = {"s0"}
    for scene in scenes * len(scenes):
        for way in scene.ways if scene.id in seen else ():
            if without not in (getattr(way, "id", None), way.roll):
                seen |= set(way.leads_to)
    return scenes[-1].id in seen


@given(graphs())
def test_the_finale_hangs_on_just_those_parts_whose_loss_cuts_it_off(scenes):
    parts = [part.id for scene in scenes for part in (*scene.clues, *scene.rolls)]
    cuts = {part for part in parts if reaches_finale(scenes) > reaches_finale(scenes, part)}
    assert {message.split("'")[1] for _, message in only_ways(Paths(scenes))} == cuts


def cannot_pay(scenes, funds):
    """Tries every walk, as the scenes that it has entered and the Clues that it has found."""
    short, seen, waiting = set(), set(), [(0, frozenset([0]), frozenset())]
    while waiting:
        at, entered, found = state = waiting.pop()
        if state in seen:
            continue
        seen.add(state)
        pool = OPENING + len(found) + sum(funds.gains[n] - funds.prices[n] for n in entered)
        if pool < 0:
            short.add(at)
            continue
        found |= {clue.id for clue in scenes[at].clues if clue.given}
        for way in scenes[at].ways:
            clue = {way.id} if hasattr(way, "id") else set()
            waiting += [(int(to[1]), entered | {int(to[1])}, found | clue) for to in way.leads_to]
    return short


@settings(max_examples=300)
@given(graphs(), st.data())
def test_a_scene_is_short_just_when_some_walk_cannot_pay_for_it(scenes, data):
    def amounts(most):
        return [data.draw(st.integers(0, most)) for _ in scenes]

    funds = Funds("Dread", OPENING, amounts(4), amounts(1), per_clue=1)
    found = {place[1] for place, _ in shortfalls(Paths(scenes), {2: funds})}
    assert found == cannot_pay(scenes, funds)


def problems(scenes):
    adventure = Adventure(
        name="Maze",
        players="2-5",
        running_time="Long",
        truth="None.",
        scenes=scenes,
        endings={"name": "Out", "text": "Daylight."},
    )
    return [message for _, message in adventure.problems(None)]


def test_a_closed_loop_is_blamed_once_and_not_the_scenes_before_it():
    exits = {"A": ["B", "End"], "B": ["C"], "C": ["D"], "D": ["C"]}
    scenes = [{"name": name, "exits": to} for name, to in exits.items()]
    [message] = problems([*scenes, {"name": "End", "finale": True}])
    assert message.startswith("'C' has no way on, except round a loop with 'D'.")


def maze(size):
    """More paths than could ever be listed, and every scene in one loop."""
    return [
        {
            "name": f"s{at}",
            "finale": at == size - 1,
            "clues": [
                {"name": f"c{at}-{step}", "text": "x", "leads_to": f"s{(at + step) % size}"}
                for step in (1, 2, size // 2)
            ],
        }
        for at in range(size)
    ]


def test_the_largest_maze_is_proved():
    assert problems(maze(1000)) == []
    paths = Paths([Scene(**scene) for scene in maze(1000)])
    prices = [0, *[1] * 999]
    assert list(shortfalls(paths, {2: Funds("Threat", 0, prices, [999, *[0] * 999])})) == []
    (_, message), *_ = shortfalls(paths, {2: Funds("Threat", 998, prices)})
    assert "loop in too many ways" in message
