//! Dividing the types into diagrams that each fit a page.

use std::collections::BTreeSet;

use super::class::{Class, Model, Module, wrap};

/// The lines of text that a page can hold and still be read, allowing for the space between boxes.
const MOST_LINES: usize = 105;

/// The classes on one page, all from one module and those within it.
pub(super) struct Diagram {
    pub(super) module: Module,
    pub(super) classes: Vec<usize>,
}

impl Diagram {
    /// Returns the classes on other pages that these are tied to.
    pub(super) fn neighbours(&self, model: &Model) -> BTreeSet<usize> {
        let tied = self
            .classes
            .iter()
            .flat_map(|&class| model.classes[class].ties.keys());
        tied.copied()
            .filter(|class| !self.classes.contains(class))
            .collect()
    }
}

pub(super) fn divide(model: &Model) -> Vec<Diagram> {
    let all: Vec<usize> = (0..model.classes.len()).collect();
    let crates = all.chunk_by(|&a, &b| model.classes[a].module[0] == model.classes[b].module[0]);
    crates
        .flat_map(|classes| divide_crate(model, classes))
        .collect()
}

/// Gives each large module its own pages, and gathers the small ones under the crate's name.
fn divide_crate(model: &Model, classes: &[usize]) -> Vec<Diagram> {
    let top = |class: usize| {
        model.classes[class]
            .module
            .iter()
            .take(2)
            .cloned()
            .collect::<Module>()
    };
    let modules = classes.chunk_by(|&a, &b| top(a) == top(b));
    let (large, small): (Vec<_>, Vec<_>) =
        modules.partition(|module| lines(model, module) > MOST_LINES / 2);
    let mut diagrams = fill(model, &top(classes[0])[..1], small.concat());
    for module in large {
        diagrams.extend(fill(model, &top(module[0]), module.to_vec()));
    }
    diagrams
}

/// Starts each page with the class that has the most methods, counting a public class thrice, and
/// adds whichever is most closely tied to the page so far, for as long as any fits.
fn fill(model: &Model, module: &[String], mut left: Vec<usize>) -> Vec<Diagram> {
    let mut diagrams = Vec::new();
    while !left.is_empty() {
        let all = lines(model, &left);
        let share = (all / all.div_ceil(MOST_LINES) + 10).min(MOST_LINES);
        let mut page: Vec<usize> = Vec::new();
        loop {
            let fits = |&&class: &&usize| {
                page.is_empty() || lines(model, &page) + height(&model.classes[class]) <= share
            };
            let Some(&next) = left.iter().filter(fits).max_by_key(|&&class| {
                let closeness: usize = page
                    .iter()
                    .map(|&other| closeness(model, class, other))
                    .sum();
                let class = &model.classes[class];
                let weight = if class.visibility == '+' { 3 } else { 1 };
                (
                    closeness,
                    class.name != "Error",
                    weight * class.methods.len(),
                )
            }) else {
                break;
            };
            left.retain(|&class| class != next);
            page.push(next);
        }
        diagrams.push(Diagram {
            module: module.to_vec(),
            classes: page,
        });
    }
    diagrams
}

fn closeness(model: &Model, a: usize, b: usize) -> usize {
    let [first, second] = [a, b].map(|class| &model.classes[class]);
    let tied = first.ties.contains_key(&b) || second.ties.contains_key(&a);
    usize::from(tied) + 2 * usize::from(first.module == second.module)
}

fn lines(model: &Model, classes: &[usize]) -> usize {
    classes
        .iter()
        .map(|&class| height(&model.classes[class]))
        .sum()
}

fn height(class: &Class) -> usize {
    let members = class.fields.iter().chain(&class.methods);
    5 + members
        .chain([&class.summary])
        .map(|text| wrap(text).len())
        .sum::<usize>()
}
