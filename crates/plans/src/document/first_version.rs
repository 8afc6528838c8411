//! What a file of version 1 leaves out, worked out again from its level and its names.

use std::collections::HashMap;

use tumbledown_dungeon::Dungeon;

use crate::{
    chance::seed_of_walls,
    ground::{Ground, Plot},
    layout::Layout,
    limits::{CORRIDOR_WIDTHS, MAX_LOCATIONS},
    network::RoomGraph,
    plan::Plan,
    room::Room,
    square::Spot,
    theme::{Tables, Theme},
};

/// Digs `level` again, to learn which room each square is in and what shape each room has.
pub(super) fn restore_rooms(
    ground: &mut Ground,
    rooms: &mut [Room],
    level: &Dungeon,
    layout: Layout,
    stairs: Option<Spot>,
) -> Result<(), String> {
    let (grid, sides) = (level.grid(), [ground.width, ground.height]);
    let mut widths = CORRIDOR_WIDTHS.filter(|_| grid.locations() <= MAX_LOCATIONS);
    let corridor = widths
        .find(|&width| [grid.cols(), grid.rows()].map(|side| layout.squares(side, width)) == sides);
    let corridor = corridor.ok_or("its rows and columns do not make a floor of this size")?;
    // The stairs pin the layout, and are sound only where the floor above could have put them.
    let start = level.start();
    let is_sound = |at: u32, line: u32, lines: u32, side: u32| {
        at >= 3 + 4 * line && at + 4 + 4 * (lines - 1 - line) <= side
    };
    if layout != Layout::Maze
        && stairs.is_some_and(|spot| {
            !is_sound(spot.x, start.col, grid.cols(), sides[0])
                || !is_sound(spot.y, start.row, grid.rows(), sides[1])
        })
    {
        return Err("its start is not under the end of the floor above".to_owned());
    }
    let network = RoomGraph::of(level);
    let dug = layout.dig(level, &network, corridor, &seed_of_walls(level), stairs);
    let caves: HashMap<_, _> = rooms
        .iter()
        .enumerate()
        .filter_map(|(index, room)| Some((room.position()?, index)))
        .collect();
    let mut numbers = vec![0];
    for (cave, &(shape, _)) in network.caves.iter().zip(&dug.chambers) {
        let room = &mut rooms[*caves
            .get(cave)
            .ok_or_else(|| format!("no room has the row and the column of its cave at {cave}"))?];
        (room.shape, room.area) = (shape, 0);
        numbers.push(room.number);
    }
    for spot in ground.bounds().spots() {
        let (plot, Plot { natural, room, .. }) = (ground.at_mut(spot), dug.ground.at(spot));
        if !plot.is_rock() {
            (plot.natural, plot.room) = (
                natural,
                if plot.square.is_door() {
                    0
                } else {
                    numbers[room as usize]
                },
            );
        }
    }
    Ok(())
}

/// Finds the built-in theme that the rooms were named from, and takes furniture and texts from it.
pub(super) fn restore_scenery(plan: &mut Plan) {
    let Some(seed) = plan.floors[0].dungeon().map(seed_of_walls) else {
        return;
    };
    let places = |tables: &Tables| {
        HashMap::<_, _>::from_iter(
            [&tables.rooms, &tables.caverns, &tables.junctions]
                .into_iter()
                .flatten()
                .map(|entry| (entry.name.clone(), entry.furniture.clone())),
        )
    };
    let themes = Theme::names().filter_map(Theme::built_in).map(|theme| {
        let cast = theme.cast(&mut seed.stream("words"));
        let tables = theme.tables(&cast);
        let places = places(&tables);
        let known = plan
            .floors
            .iter()
            .flat_map(|floor| &floor.rooms)
            .filter(|room| places.contains_key(&room.name));
        (
            std::cmp::Reverse(known.count() + usize::from(tables.titles.contains(&plan.title))),
            theme,
            cast,
            tables,
            places,
        )
    });
    let Some((_, theme, cast, tables, places)) = themes.min_by_key(|theme| theme.0) else {
        return;
    };
    (plan.theme, plan.cast) = (theme.origin().clone(), cast);
    let (mut stream, hazards) = (
        seed.stream("furniture"),
        [&tables.monsters, &tables.traps, &tables.thieves],
    );
    for floor in &mut plan.floors {
        for index in 0..floor.rooms.len() {
            let room = &mut floor.rooms[index];
            for item in room.items.iter_mut().filter(|item| item.text.is_none()) {
                item.text = hazards
                    .into_iter()
                    .flatten()
                    .find(|entry| Some(&*entry.name) == item.name())
                    .map(|entry| entry.text.clone());
            }
            if let Some(kinds) = places.get(&room.name).filter(|_| room.furniture.is_empty()) {
                let number = room.spot();
                floor.furnish(index, kinds, Some(number), &mut stream);
            }
        }
    }
}
