import json
from pathlib import Path

import numpy
import pytest
import pytiled_parser

import tumbledown as td


def test_a_dungeon_is_the_level_that_the_command_writes(program):
    program("dungeon export --rows 10 --cols 12 --wrap=both --seed friday -o level.json")
    cave = td.Dungeon(rows=10, cols=12, wrap="both", seed="friday")
    assert cave.to_dict() == json.loads(Path("level.json").read_text())
    assert td.Dungeon(level="level.json").to_dict() == cave.to_dict()


def test_a_dungeon_without_a_seed_exports_itself_and_no_other():
    cave = td.Dungeon()
    cave.export("level.json")
    assert json.loads(Path("level.json").read_text()) == cave.to_dict()


def test_an_opened_level_outlives_its_file():
    td.Dungeon(seed=1).export("level.json")
    cave = td.Dungeon(level="level.json")
    Path("level.json").unlink()
    assert cave._repr_svg_() == td.Dungeon(seed=1)._repr_svg_()


def test_one_call_writes_both_views_of_a_plan():
    written = td.Dungeon(plan="rooms", seed=1).export("friday-{view}.pdf")
    assert [path.name for path in written] == ["friday-master.pdf", "friday-player.pdf"]
    assert all(path.read_bytes().startswith(b"%PDF") for path in written)


def test_squares_make_an_array():
    squares = numpy.array(td.Dungeon(rows=5, cols=7, seed=1).squares())
    assert squares.shape == (11, 15)
    assert (squares[0] == "#").all()


def test_an_unknown_format_writes_nothing():
    with pytest.raises(td.InputError, match="docx"):
        td.Dungeon(seed=1).export("a.svg", "a.docx")
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize("name", ["a.tmx", "a.tmj"])
@pytest.mark.parametrize("plan", [None, "rooms"])
def test_arcades_reader_opens_a_tiled_map(name, plan):
    td.Dungeon(plan=plan, seed=1).export(name)
    tiled = pytiled_parser.parse_map(Path(name))
    assert tiled.layers[0].name == "floor"
    assert all(tileset.image.exists() for tileset in tiled.tilesets.values())


def test_an_edit_gives_a_new_plan_that_exports_and_opens_again(tmp_path: Path) -> None:
    first = td.Dungeon(rooms=8, party="4x3", locks=1, seed="friday")
    second = first.edit("rename", 3, "The larder")
    assert first.floors[0].rooms[2].name != second.floors[0].rooms[2].name == "The larder"
    second.export(tmp_path / "plan.json")
    assert td.Dungeon(level=tmp_path / "plan.json").to_dict() == second.to_dict()
    door = second.floors[0].locks[0].door
    with pytest.raises(td.InputError, match="cut off"):
        second.edit("fill", (door.x, door.y))
