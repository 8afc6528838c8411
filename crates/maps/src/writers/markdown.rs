//! The key as Markdown for Obsidian, with a map of each floor beside it.

use crate::{
    error::Error,
    job::{ExportJob, Rendered},
    keyed::{KeyNote, KeyedRoom},
    layout::poster::Poster,
    scene::Scene,
};

/// What means something to Markdown or to Obsidian wherever it stands.
const MARKUP: &str = "\\`*_[]<>#|~$^&";

pub(crate) fn map_name(name: &str, floor: u32, floors: u32) -> String {
    // These cannot be part of a link in Obsidian, however they are spelled.
    let name = name.replace(
        |letter: char| "#^|[]%".contains(letter) || letter.is_control(),
        "-",
    );
    if floors == 1 {
        format!("{name}-map.svg")
    } else {
        format!("{name}-map-{floor}.svg")
    }
}

pub(crate) fn write<'a>(job: ExportJob<'a, '_>) -> Result<Rendered<'a>, Error> {
    let (mut blocks, mut maps, floors) = (Vec::new(), Vec::new(), job.subject.size().floors);
    for floor in 1..=floors {
        let scene = job.subject.scene(floor, job.sight);
        if floor == 1 {
            blocks.push(format!("# {}", line(scene.heading())));
            blocks.extend(quotation(scene.hook));
        }
        if floors > 1 {
            blocks.push(format!("## Floor {floor}"));
        }
        let target = String::from_iter(map_name(&job.options.name, floor, floors).chars().map(
            |letter| match letter {
                _ if letter.is_ascii()
                    && !letter.is_ascii_alphanumeric()
                    && !"-_.".contains(letter) =>
                {
                    format!("%{:02X}", letter as u8)
                }
                _ => letter.to_string(),
            },
        ));
        blocks.push(format!("![The map of floor {floor}]({target})"));
        blocks.push(line(&scene.caption.replace("  ", " ")));
        blocks.extend(
            scene
                .notes
                .lines()
                .map(line)
                .filter(|line| !line.is_empty()),
        );
        rooms(&scene, &mut blocks);
        if let Some(credit) = scene.credit.filter(|_| floor == floors) {
            blocks.push("## Creatures".to_owned());
            for KeyNote { heading, text } in &scene.creatures {
                blocks.push(format!("### {}", line(heading)));
                blocks.push(
                    Vec::from_iter(text.lines().map(|figures| format!("- {}", line(figures))))
                        .join("\n"),
                );
            }
            blocks.push(format!("---\n\n5E compatible. {credit}"));
        }
        maps.push(
            Poster::new(scene.size, job.cell_size)
                .draw(&scene, job.palette())
                .into_svg(),
        );
    }
    let mut rendered = Rendered::of((blocks.join("\n\n") + "\n").into_bytes());
    rendered.maps = maps;
    Ok(rendered)
}

fn rooms(scene: &Scene<'_>, blocks: &mut Vec<String>) {
    let (rooms, is_one_of_several) = (scene.terrain.rooms(), scene.size.floors > 1);
    // Each heading is the only one of its text, so that a link can name it.
    let heading = |KeyedRoom { number, name, .. }: &KeyedRoom| match is_one_of_several {
        true => format!("{}.{number} {name}", scene.floor),
        false => format!("{number}. {name}"),
    };
    // Obsidian takes punctuation for a space when it matches a link with a heading.
    let link = |number: u32| {
        let target = escaped(&heading(&rooms[number as usize - 1]))
            .replace(|letter| letter != '_' && MARKUP.contains(letter), " ");
        format!(
            "[[#{}]]",
            Vec::from_iter(target.replace(['%', '='], " ").split_whitespace()).join(" ")
        )
    };
    for room in &rooms {
        blocks.push(format!(
            "{} {}",
            if is_one_of_several { "###" } else { "##" },
            escaped(&heading(room))
        ));
        blocks.push(format!("*{}*", room.size));
        blocks.extend(quotation(&room.description));
        let notes = room.notes.iter().map(|KeyNote { heading, text }| {
            let text =
                Vec::from_iter(text.lines().map(line).filter(|line| !line.is_empty())).join("\n  ");
            format!("- **{}.** {text}", escaped(heading))
                .trim_end()
                .to_owned()
        });
        let exits = room
            .exit_line(link)
            .map(|exits| format!("- **Exits.** {exits}"));
        blocks.extend(
            Some(Vec::from_iter(notes.chain(exits)).join("\n")).filter(|list| !list.is_empty()),
        );
    }
}

fn quotation(text: &str) -> Option<String> {
    let lines = text
        .trim()
        .lines()
        .map(|text| format!("> {}", line(text)).trim_end().to_owned());
    Some(Vec::from_iter(lines).join("\n")).filter(|quotation| !quotation.is_empty())
}

/// Returns `text` on one line, with nothing in it that would be taken for markup.
fn escaped(text: &str) -> String {
    let words = text.split(|letter: char| letter.is_ascii_whitespace() || letter.is_control());
    let mut safe = String::new();
    for letter in Vec::from_iter(words.filter(|word| !word.is_empty()))
        .join(" ")
        .chars()
    {
        if MARKUP.contains(letter) || "%=".contains(letter) && safe.ends_with(letter) {
            safe.push('\\');
        }
        safe.push(letter);
    }
    safe
}

/// Does the same for text that may begin a line, where it could also start a list or end a heading.
fn line(text: &str) -> String {
    let mut safe = escaped(text);
    let digits = safe.len()
        - safe
            .trim_start_matches(|letter: char| letter.is_ascii_digit())
            .len();
    if safe[digits..].starts_with(if digits == 0 {
        &['-', '+', '='][..]
    } else {
        &['.', ')']
    }) {
        safe.insert(digits, '\\');
    }
    safe
}
