//! Which types each diagram shows.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};

use super::class::{Model, Module};
use crate::workspace::is_library;

/// The two models that are drawn whole: a title, and each type after its crate and first module.
const WHOLE: [(&str, &str); 2] = [
    (
        "The dice and the classic game",
        "dice/die:Die dice/cup:Cup dice/seed:Seed dice/stream:Streams dice/stream:Stream \
         dice/error:Error craps/game:Game craps/game:Throw craps/game:Remark craps/roll:Roll \
         craps/roll:Total craps/point:Point craps/point:Decision craps/point:Variant \
         craps/streaks:Summary",
    ),
    (
        "The dungeon",
        "dungeon/generate:Builder dungeon/dungeon:Dungeon dungeon/grid:Grid dungeon/grid:Wrap \
         dungeon/location:Location dungeon/location:Kind dungeon/position:Position \
         dungeon/direction:Direction dungeon/direction:Exits dungeon/things:Gem \
         dungeon/things:Gems dungeon/things:Hazard dungeon/game:Game dungeon/game:PlayedDungeon \
         dungeon/game:Player dungeon/game:Command dungeon/game:Event dungeon/game:Outcome \
         dungeon/game:Refusal dungeon/game:Senses",
    ),
];

/// A model on one page, with all of its members.
pub(super) struct Diagram {
    pub(super) title: &'static str,
    pub(super) classes: Vec<usize>,
}

/// Returns the diagrams that open the document.
pub(super) fn whole(model: &Model) -> Result<Vec<Diagram>> {
    let find = |wanted: &str| {
        let mut names = model
            .classes
            .iter()
            .map(|class| format!("{}:{}", top(&class.module).join("/"), class.name));
        (names.position(|name| name == wanted))
            .with_context(|| format!("a diagram shows {wanted}, which is gone"))
    };
    let diagram = |(title, names): (&'static str, &str)| {
        let classes = names.split(' ').map(find).collect::<Result<_>>()?;
        Ok(Diagram { title, classes })
    };
    WHOLE.into_iter().map(diagram).collect()
}

/// One of a crate's top modules, with all that lies within it.
#[derive(Default)]
pub(super) struct Part<'a> {
    /// The types that the rest of the workspace can use.
    pub(super) types: Vec<&'a str>,
    /// The other parts whose types these hold or return.
    pub(super) uses: BTreeSet<&'a [String]>,
}

/// Returns the parts of the crate in `folder`.
pub(super) fn overview<'a>(model: &'a Model, folder: &str) -> BTreeMap<&'a [String], Part<'a>> {
    let mut parts: BTreeMap<_, Part<'_>> = BTreeMap::new();
    for class in model
        .classes
        .iter()
        .filter(|class| class.module[0] == folder)
    {
        let is_shown = class.visibility == '+'
            || (!is_library(folder) && class.visibility == '~' && class.module.len() <= 2);
        if is_shown && class.kind != "functions" {
            let (own, others) = (top(&class.module), class.ties.keys());
            let part = parts.entry(own).or_default();
            part.types.push(&class.name);
            let used = others.map(|&other| top(&model.classes[other].module));
            part.uses.extend(used.filter(|&other| other != own));
        }
    }
    let drawn: BTreeSet<_> = parts.keys().copied().collect();
    for part in parts.values_mut() {
        part.uses.retain(|other| drawn.contains(other));
    }
    parts
}

fn top(module: &Module) -> &[String] {
    &module[..module.len().min(2)]
}
