//! Rolls five dice until they all match, then plays each one back.

use std::io::{Write, stdout};

use tumbledown_dice::{Cup, Die, Seed};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let cup = Cup::seeded(&Seed::new("five of a kind"));
    let mut dice: Vec<Die> = (0..5).map(|_| cup.die(6)).collect::<Result<_, _>>()?;

    let face = dice[0].roll();
    for die in &mut dice[1..] {
        while die.roll() != face {}
    }

    let mut out = stdout();
    writeln!(out, "Five {face}s after {} rolls.", cup.rolls())?;
    for die in &dice {
        let faces: Vec<u32> = (0..).map_while(|index| die.replay(index)).collect();
        writeln!(out, "{faces:?}")?;
    }
    Ok(())
}
