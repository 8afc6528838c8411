//! The casino, a line at a time.

use serde::Serialize;
use tumbledown_craps::{Point, table::Event};
use tumbledown_dice::Seed;

use crate::{
    casino::{ROLL, Reply, Settings, Visit},
    console::{Console, Tone},
    failure::Result,
    numbers::{counted, grouped},
    report::Dollars,
    text::Name,
    wording::{classic, table as wording},
};

const HELP: &str = "\
bet 10 on pass          make a bet; also `bet max on pass odds`, `bet 12 on place 6`
press place 6 by 6      raise a bet
resize place 6 to 12    set its stake
remove place 6          take it down; also `remove place`, `remove everything`
call place off          call bets `on`, `off` or `normal`
roll, or r              throw the dice
look                    show the point, your bets and your money
quit                    leave the table
Any one-line statement of a strategy works here. `tumbledown craps odds` lists every bet.";

pub(crate) fn play(settings: Settings, console: &mut Console) -> Result {
    let mut visit = Visit::open(settings)?;
    let name = visit
        .name()
        .map(|name| format!(", {name}"))
        .unwrap_or_default();
    let rules = visit.casino().table().rules();
    console.say_in(
        Tone::Heading,
        format!("Welcome to the table{name}: {rules}."),
    )?;
    console.say(classic::seed(visit.seed()))?;
    console.say("Type `bet 10 on pass`, then `roll`. `help` lists the rest.")?;
    look(&visit, console)?;
    while let Some(line) = console.prompt("> ")? {
        let spoken = line.split('#').next().unwrap_or_default().trim();
        let reply = match spoken.to_lowercase().as_str() {
            "" => continue,
            "quit" | "q" | "exit" | "leave" | "stop" => break,
            "help" | "?" => {
                console.say(HELP)?;
                continue;
            }
            "look" | "l" | "table" | "bets" | "status" => {
                look(&visit, console)?;
                continue;
            }
            ROLL | "r" => visit.act(ROLL),
            _ => visit.act(spoken),
        };
        match reply {
            Ok(reply) => narrate(&visit, reply, console)?,
            Err(mistake) => console.say_in(Tone::Bad, format!("error: {mistake}"))?,
        }
    }
    leave(&visit, console)
}

fn narrate(visit: &Visit, reply: Reply, console: &mut Console) -> Result {
    let (casino, table) = (visit.casino(), visit.casino().table());
    if let Some((roll, decision)) = reply.roll {
        let (number, roll) = (grouped(casino.rolls()), wording::roll(roll));
        console.say_in(
            Tone::Heading,
            format!("Roll {number}: {roll}, {}", wording::decision(decision)),
        )?;
    } else if reply.events.is_empty() {
        console.say("  nothing changed")?;
    }
    for event in &reply.events {
        let words = format!("  {}", wording::event(event));
        match (
            event,
            matches!(event, Event::Made { .. })
                .then(|| table.rules().odds(event.bet()))
                .flatten(),
        ) {
            (_, Some(odds)) => console.say(format!("{words} ({})", wording::price(&odds)))?,
            (Event::Won { .. }, _) => console.say_in(Tone::Good, words)?,
            (Event::Lost { .. } | Event::Refused { .. }, _) => console.say_in(Tone::Bad, words)?,
            _ => console.say(words)?,
        }
    }
    if reply.roll.is_some() {
        console.say(wording::money(table, casino.net()))?;
        if visit.is_broke() {
            console.say("You are broke: that is less than the table minimum.")?;
        }
    }
    reply.saved
}

fn look(visit: &Visit, console: &mut Console) -> Result {
    let table = visit.casino().table();
    console.say(match table.point() {
        Some(point) => format!("The point is {point}."),
        None => "The point is off: the next roll is a come-out.".into(),
    })?;
    for (bet, _) in table.bets() {
        console.say(format!("  {}", wording::standing(table, bet)))?;
    }
    console.say(wording::money(table, visit.casino().net()))
}

fn leave(visit: &Visit, console: &mut Console) -> Result {
    let (casino, table) = (visit.casino(), visit.casino().table());
    let peak = visit.history().iter().copied().max().unwrap_or_default();
    let rolls = counted(casino.rolls(), "roll");
    console.say(format!(
        "You leave after {rolls}. The most that you had was {peak}."
    ))?;
    console.say(wording::money(table, casino.net()))?;
    if let Some(file) = visit.file() {
        console.say(format!("Go on with: {}", file.resume_command()))?;
    }
    if !console.is_json() {
        return Ok(());
    }
    let bets = table.bets().map(|(bet, stake)| StandingBet {
        bet: bet.to_string(),
        stake: Dollars(stake),
    });
    console.json(&Standing {
        seed: visit.seed(),
        name: visit.name(),
        rolls: casino.rolls(),
        point: table.point().map_or(0, Point::get),
        cash: Dollars(table.cash()),
        on_table: Dollars(table.on_table()),
        net: Dollars(casino.net()),
        bets: bets.collect(),
    })
}

#[derive(Serialize)]
struct Standing<'a> {
    seed: &'a Seed,
    name: Option<&'a Name>,
    rolls: u64,
    point: u8,
    cash: Dollars,
    on_table: Dollars,
    net: Dollars,
    bets: Vec<StandingBet>,
}

#[derive(Serialize)]
struct StandingBet {
    bet: String,
    stake: Dollars,
}
