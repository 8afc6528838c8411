//! How a game in a dungeon ended, or where it stands.

use std::io::Write;

use serde::Serialize;
use tumbledown_dice::Seed;
use tumbledown_dungeon::{Gems, Grade, Position};
use tumbledown_request::{Day, Lines, Report, Result, write_json};

use super::{ending::AdventureEnding, game::AdventureGame};
use crate::wording;

#[derive(Serialize)]
struct AdventureReport<'a> {
    seed: &'a Seed,
    name: &'a str,
    outcome: &'static str,
    position: Position,
    collected: Gems,
    arrows: u64,
    moves: u64,
    monsters_killed: u64,
    hints: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    daily: Option<Day>,
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<Grade>,
    #[serde(skip_serializing_if = "Option::is_none")]
    total_gems: Option<u64>,
    #[serde(flatten)]
    ending: Option<AdventureEnding>,
    play_again: String,
}

impl Report for AdventureGame {
    fn json(&self, out: &mut dyn Write) -> Result {
        let (game, player) = (self.game(), self.game().player());
        write_json(
            out,
            AdventureReport {
                seed: self.seed(),
                name: player.name(),
                outcome: game.outcome().key(),
                position: game.here().position(),
                collected: player.gems(),
                arrows: player.arrows(),
                moves: player.moves(),
                monsters_killed: player.kills(),
                hints: self.hints(),
                daily: self.day(),
                puzzle: game.grade(),
                total_gems: self.total_gems(),
                ending: self.ending(),
                play_again: self.replay_command(),
            },
        )
    }

    fn tell(&self, out: &mut dyn Lines) -> Result {
        let (tone, verdict) = wording::verdict(self.game());
        out.say_in(tone, format!("\n{verdict}"))?;
        let ending = self.ending();
        if let Some(hindsight) = ending.as_ref().and_then(|it| it.hindsight.as_ref()) {
            out.say(hindsight)?;
        }
        for (label, figure) in wording::closing_figures(self, ending.as_ref()) {
            out.say(format!("{label}: {figure}"))?;
        }
        if let Some(share) = ending.and_then(|it| it.share) {
            out.say(format!("To share: {share}"))?;
        }
        out.say(format!(
            "Play this dungeon again: {}",
            self.replay_command()
        ))
    }
}
