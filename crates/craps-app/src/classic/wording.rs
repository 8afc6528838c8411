//! The words for the classic game and its simulation.

use tumbledown_craps::{
    Decision,
    game::{Game, Remark, Throw},
    streaks::Streaks,
};
use tumbledown_dice::Die;
use tumbledown_request::{
    Name,
    wording::{Tone, counted, grouped},
};

use super::command::ClassicGame;

/// The question before a game.
pub const ASK_NAME: &str = "What is your name?";

/// The question before a simulation.
pub const ASK_GAMES: &str = "How many games?";

/// Returns the title of a game's result.
pub fn verdict(remark: Remark) -> (Tone, &'static str) {
    match remark.is_win() {
        true => (Tone::Good, "You win"),
        false => (Tone::Bad, "You lose"),
    }
}

/// Returns `Won 3, lost 2`.
pub fn score(game: &ClassicGame) -> String {
    format!("Won {}, lost {}", grouped(game.wins), grouped(game.losses))
}

/// Returns where a game stands, and what the next roll must do.
pub fn stage(game: &Game) -> [String; 2] {
    match game.point() {
        Some(point) => [
            format!("The point is {point}"),
            format!("Roll {point} again before a 7."),
        ],
        None => ["Coming out", "7 or 11 wins. 2, 3 or 12 loses."].map(String::from),
    }
}

/// Returns the line for one roll: the name, both dice, the total, and what it means.
pub fn status(name: &Name, throw: &Throw) -> String {
    let meaning = match throw.decision() {
        Decision::Natural => "A natural: you win!".to_owned(),
        Decision::Craps => "Craps: you lose.".to_owned(),
        Decision::PointSet(point) => format!("The point is {point}: roll again."),
        Decision::RollOn(point) => format!("Still after {point}: roll again."),
        Decision::PointMade(_) => "That is the point: you win!".to_owned(),
        Decision::SevenOut => "Seven out: you lose.".to_owned(),
    };
    let ([first, second], total) = (throw.faces(), throw.total());
    format!("{name} rolled {first} + {second} = {total}. {meaning}")
}

/// Returns the message that ends a game.
pub fn closing(name: &Name, remark: Remark) -> String {
    match remark {
        Remark::Cheer => format!("Hey, {name} you're a winner!"),
        Remark::Praise => format!("Way to go {name}, you've won!"),
        Remark::Shrug => format!("Yeah {name}, whatever, so you've won."),
        Remark::Jeer => format!("{name} LOSER!"),
        Remark::Pity => format!("Sorry {name}, you've lost."),
        Remark::Gloat => {
            format!("Well {name}, sometimes you win and sometimes you lose. I win and you LOST!")
        }
    }
}

/// Returns a line for each die, with its faces in the latest game and its count, and a line for
/// the overall count.
pub fn playback(game: &Game) -> [String; 3] {
    let line = |number: u8, die: &Die| {
        let faces = (0..).map_while(|index| die.replay(index));
        let faces: Vec<String> = faces.map(|face| face.to_string()).collect();
        let count = counted(die.rolls(), "roll");
        format!("Die {number} showed {} ({count} so far)", faces.join(" "))
    };
    let [first, second] = game.dice();
    let overall = format!("Rolls of both dice: {}", grouped(game.die_rolls()));
    [line(1, first), line(2, second), overall]
}

/// Returns the figures of a simulation, each with its label and any percentage of the games.
pub(crate) fn figures(summary: &Streaks) -> [(&'static str, u64, Option<String>); 5] {
    let games = summary.games();
    let percent = |count: u64| 100.0 * count as f64 / games.max(1) as f64;
    let share = |count| Some(format!("{:.3}%", percent(count)));
    [
        ("Games", games, None),
        ("Wins", summary.wins(), share(summary.wins())),
        ("Losses", summary.losses(), share(summary.losses())),
        ("Longest winning streak", summary.longest_win_streak(), None),
        ("Longest losing streak", summary.longest_loss_streak(), None),
    ]
}

/// Returns the figures of a simulation, as lines whose numbers stand in a column.
pub fn summary(summary: &Streaks) -> [String; 5] {
    let width = grouped(summary.games()).len();
    figures(summary).map(|(label, count, share)| {
        let share = share.map_or_else(String::new, |share| format!("  {share:>8}"));
        format!("{label:<22}  {:>width$}{share}", grouped(count))
    })
}
