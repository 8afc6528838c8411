//! The casino, a line at a time.

use tumbledown_craps::table::TableEvent;
use tumbledown_craps_app::{
    casino::{CasinoGame, ROLL, Reply},
    wording,
};
use tumbledown_request::{
    Report, Result,
    wording::{Tone, grouped, seed},
};

use crate::{console::Console, save::Kept};

const HELP: &str = "\
bet 10 on pass          make a bet; also `bet max on pass odds`, `bet 12 on place 6`
press place 6 by 6      raise a bet
resize place 6 to 12    set its stake
remove place 6          take it down; also `remove place`, `remove everything`
call place off          call bets `on`, `off` or `normal`
roll, or r              throw the dice
dice 3-4                enter a roll of your own dice
undo                    take back your last bet, or roll of your own dice
hint                    ask the coach what the system would do now
look                    show the point, your bets and your money
quit                    leave the table
Any one-line statement of a strategy works here. `tumbledown craps odds` lists every bet.";

pub(crate) fn play(mut game: Kept<CasinoGame>, console: &mut Console) -> Result {
    let name = game
        .name()
        .map(|name| format!(", {name}"))
        .unwrap_or_default();
    let rules = game.table().rules();
    console.say_in(
        Tone::Heading,
        format!("Welcome to the table{name}: {rules}."),
    )?;
    console.say(seed(game.seed()))?;
    console.say("Type `bet 10 on pass`, then `roll`. `help` lists the rest.")?;
    if game.slips().is_some() {
        console.say("`hint` asks the coach what the system would do now.")?;
    }
    look(&game, console)?;
    let played = converse(&mut game, console);
    game.save().and(played)?;
    leave(&game, console)
}

fn converse(game: &mut Kept<CasinoGame>, console: &mut Console) -> Result {
    while let Some(line) = super::next_command(game, console)? {
        let spoken = line.split('#').next().unwrap_or_default().trim();
        let reply = match spoken.to_lowercase().as_str() {
            "" => continue,
            "quit" | "q" | "exit" | "leave" | "stop" => break,
            "help" | "?" => {
                console.say(HELP)?;
                continue;
            }
            "look" | "l" | "table" | "bets" | "status" => {
                look(game, console)?;
                continue;
            }
            ROLL | "r" => game.act(ROLL),
            _ => game.act(spoken),
        };
        match reply {
            Ok(reply) => narrate(game, &reply, console)?,
            Err(mistake) => console.say_in(Tone::Bad, format!("error: {mistake}"))?,
        }
    }
    Ok(())
}

fn narrate(game: &CasinoGame, reply: &Reply, console: &mut Console) -> Result {
    let table = game.table();
    if let Some((roll, decision)) = reply.roll {
        let (number, roll) = (grouped(game.rolls()), wording::roll(roll));
        console.say_in(
            Tone::Heading,
            format!("Roll {number}: {roll}, {}", wording::decision(decision)),
        )?;
    } else if reply.events.is_empty() && reply.remarks.is_empty() {
        console.say("  nothing changed")?;
    }
    for event in &reply.events {
        let (tone, words) = wording::event(event);
        let made = matches!(event, TableEvent::Made { .. });
        match made.then(|| table.rules().odds(event.bet())).flatten() {
            Some(odds) => console.say(format!("  {words} ({})", wording::price(&odds)))?,
            None => console.say_in(tone, format!("  {words}"))?,
        }
    }
    for remark in &reply.remarks {
        console.say(format!("  {remark}"))?;
    }
    if reply.roll.is_some() {
        console.say(wording::money(table, game.net()))?;
        if game.is_broke() {
            console.say("You are broke: that is less than the table minimum.")?;
        }
    }
    Ok(())
}

fn look(game: &CasinoGame, console: &mut Console) -> Result {
    console.say(game.look().join("\n"))
}

fn leave(game: &Kept<CasinoGame>, console: &mut Console) -> Result {
    game.tell(console)?;
    if let Some(command) = game.resume_command() {
        console.say(format!("Go on with: {command}"))?;
    }
    if console.is_json() {
        console.show(&**game)?;
    }
    Ok(())
}
