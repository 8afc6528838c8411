//! What the key says of a room's fight and of its traps.

use tumbledown_encounters::Encounter;

use super::note::{Note, titled};
use crate::{
    room::Room,
    things::{Thing, Trap},
};

pub(super) fn fight(room: &Room) -> Vec<Note> {
    let monster = room.items.iter().find(|item| item.kind == Thing::Monster);
    let mut notes = Vec::from_iter(monster.map(|monster| {
        let text = Vec::from_iter(
            [&monster.text, &monster.tactics]
                .into_iter()
                .flatten()
                .map(String::as_str),
        )
        .join(" ");
        Note::new(
            &titled(
                if room.ending.is_some() {
                    "boss"
                } else {
                    "monster"
                },
                monster.name(),
            ),
            text,
        )
    }));
    notes.extend(room.encounter.as_ref().map(
        |Encounter {
             difficulty,
             xp,
             creatures,
             ..
         }| {
            let bands = creatures.iter().map(|band| {
                format!(
                    "{} × {} (AC {}, HP {})",
                    band.count, band.name, band.ac, band.hp
                )
            });
            let (leader, followers) = (
                bands.clone().next().unwrap_or_default(),
                Vec::from_iter(bands.skip(1)).join(" and "),
            );
            let with = if followers.is_empty() { "" } else { ", with " };
            Note::new(
                &format!("{difficulty} encounter, {xp} XP"),
                format!("{leader}{with}{followers}."),
            )
        },
    ));
    notes.extend(
        monster
            .and_then(|monster| monster.wants.as_ref())
            .map(|wants| Note::new("if they talk", wants)),
    );
    notes
}

pub(super) fn trap(trap: &Trap) -> Note {
    let figures = trap.dc.map(|dc| {
        let (save, damage) = (
            trap.save.as_deref().unwrap_or("Dexterity"),
            trap.damage.as_deref(),
        );
        let harm = damage.map(|damage| format!("; DC {dc} {save} save or {damage} damage"));
        format!("DC {dc} to find or disarm{}.", harm.unwrap_or_default())
    });
    Note::new(
        &titled("trap", Some(&trap.name)),
        format!("{} {}", trap.text, figures.unwrap_or_default()).trim(),
    )
}
