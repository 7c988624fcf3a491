"""A pack's `rules:`, from the file to the pages."""

import json
import re

import pytest

from rulebook.games.achtung_cthulhu.rules import agent, momentum
from rulebook.load.book import load_book
from rulebook.model.book import GAMES, game_model
from rulebook.model.figures import value_at
from rulebook.model.problem import Doubt, ProblemsFound
from rulebook.render import fights
from rulebook.render.examples import find_examples
from rulebook.render.site import render_site
from tests.support import ROOT, write_pack

AC, EW = "achtung-cthulhu", "eldritch-world"


def ruled(folder, rules, game=AC, name="Ours"):
    return write_pack(folder / name, {"a.yml": f"rules: {rules}"}, game, name)


@pytest.fixture(scope="module")
def changed(tmp_path_factory):
    """The book with every figure changed, most of them by one."""
    folder, packs = tmp_path_factory.mktemp("ruled"), []
    for game in load_book(house=False).games.values():
        rules = {each.key: each.printed + 1 for each in game.figures}
        packs.append(ruled(folder, json.dumps(rules), game.id, f"Ours {game.id}"))
    return load_book(packs=packs, house=False)


@pytest.fixture(scope="module")
def files(changed):
    return render_site(changed).files


def test_every_offered_figure_is_in_the_book_and_within_its_bounds(book):
    for game_id in GAMES:
        figures = book.games[game_id].figures
        assert [each.key for each in figures] == [c.key for c in game_model(game_id).changeable]
        assert all(each.min <= each.printed <= each.max for each in figures)


def test_the_published_data_holds_each_house_figure_at_its_path(files):
    for game_id in GAMES:
        game = json.loads(files[f"api/v1/{game_id}.json"])
        for each in game["figures"]:
            assert value_at(game, each["path"]) == each["value"] == each["printed"] + 1


def test_the_rules_follow(changed):
    game = changed.games[AC]
    assert momentum.bank(game.rules, 5, 5) == 7
    assert momentum.dice_price(game, 2) == 2 + 3
    assert (
        agent.derive(game, game.character_model.model_validate({"game": AC, "format": 1})).fortune
        == 4
    )


def test_pages_and_cards_mark_every_figure_beside_the_printed_one(changed, files):
    pages = "".join(text for path, text in files.items() if path.endswith(".md"))
    for each in (figure for game in changed.games.values() for figure in game.figures):
        shown = set(re.findall(f'<span data-figure="{each.key}">(.*?)</span>', pages))
        assert shown == {f'{each.printed} <mark class="house-figure">(house {each.value})</mark>'}
    assert "(house 7)" in json.loads(files[f"cards/{AC}.json"])[f"{AC}/term/momentum"]
    assert "Most Momentum in the pool" in files[f"{AC}/packs/ours-{AC}/index.md"]
    assert not re.findall(r'&lt;span data-figure|="[^"<>]*<span data-figure|\[\[figure:', pages)


def test_no_template_loses_a_mark_by_joining_a_figure_to_text():
    keys = "|".join(each.key for game_id in GAMES for each in game_model(game_id).changeable)
    joined = re.compile(rf"~ rules\.({keys})\b(?! \| e)|rules\.({keys}) ~")
    templates = [*ROOT.glob("generators/rulebook/**/*.j2"), *ROOT.glob("content/**/*.md")]
    assert [file for file in templates if joined.search(file.read_text("utf-8"))] == []


def test_examples_keep_the_printed_figures_and_say_so(changed, files):
    assert [problem for each in find_examples(changed) if (problem := each.run(changed))] == []
    assert "(without house rules)" in files[f"{AC}/momentum.md"]


def test_dearer_challenge_dice_weaken_a_simulated_party(book, tmp_path):
    def outlooks(game):
        adventure = game.with_secrets.adventures["the-spare-hour"]
        scene = next(each for each in adventure.scenes if each.fight)
        return fights.outlooks(game, adventure, scene, runs=200)[0].figures.values()

    dear = load_book(packs=[ruled(tmp_path, "{prices: {challenge_die: 10}}")]).games[AC]
    usual, slower = (sum(each.rounds for each in outlooks(g)) for g in (book.games[AC], dear))
    assert slower > usual


@pytest.mark.parametrize(
    "rules", ["{momentum: {max: 8}}", "{Momentum: {Max: '+8', start: }}", "{momentum.max: 8}"]
)
def test_spellings(tmp_path, rules):
    game = load_book(packs=[ruled(tmp_path, rules)], house=False).games[AC]
    assert game.house_rules("Ours") == {"momentum": {"max": 8}}


@pytest.mark.parametrize(
    ("rules", "column", "message"),
    [
        ("{momentum: {max: 21}}", 25, "'momentum.max' takes a whole number from 1 to 20, not '21'"),
        ("{momentum: {max: lots}}", 25, "from 1 to 20, not 'lots'"),
        ("{momentum: {max: [8]}}", 25, "from 1 to 20."),
        ("{momentum: {cap: 8}}", 20, "It can change momentum.max, momentum.start."),
        ("{momentun: {max: 8}}", 20, "Did you mean 'momentum.max'?"),
        ("{tests: {sides: 12}}", 17, "cannot change 'tests.sides'"),
        ("{momentum: 8}", 9, "as in 'momentum: { max: 3 }'"),
        ("[Momentum holds 8]", 1, "name each figure and its number"),
        ("{fortune: {start: 6}}", 26, "'fortune.start' is 6, which is more than 'fortune.max', 5"),
        ("{fortune: {max: 2}}", 24, "'fortune.start' is 3, which is more than 'fortune.max', 2"),
    ],
)
def test_mistakes(tmp_path, rules, column, message):
    with pytest.raises(ProblemsFound) as found:
        load_book(packs=[ruled(tmp_path, rules)], house=False)
    [problem] = found.value.problems
    assert (problem.line, problem.column) == (1, column)
    assert message in problem.message


def test_packs_may_agree_but_not_disagree(tmp_path):
    one, same, other = (
        ruled(tmp_path, f"{{momentum: {{max: {most}}}}}", name=name)
        for name, most in (("One", 8), ("Same", 8), ("Other", 9))
    )
    assert load_book(packs=[one, same], house=False).games[AC].rules.momentum.max == 8
    with pytest.raises(
        ProblemsFound, match=r"Other/a.yml:1:25: .* 9 .*'One' .* 8, at .*One/a.yml:1"
    ):
        load_book(packs=[one, other], house=False)


def test_a_pool_too_small_for_an_adventure_warns_of_ours_and_refuses_a_users(tmp_path):
    poor = ruled(tmp_path, "{dread: {per_player: 0, per_clue: 0}}", EW)
    with pytest.warns(Doubt, match=r"a.yml:1:1: these house rules strain") as warned:
        load_book(packs=[poor])
    assert any("'Share and Share Alike'" in str(each.message) for each in warned)
    theirs = ROOT / "tests/samples/packs/eldritch-world-adventure"
    load_book(packs=[theirs], house=False)
    with pytest.raises(ProblemsFound, match=r"needs \d+ Dread"):
        load_book(packs=[theirs, poor], house=False)
