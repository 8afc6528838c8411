//! The PDF: a guide and contents, a diagram to a page, and the testing plan.

use anyhow::{Context, Result, ensure};
use tumbledown_pictures::Pdf;

use super::{
    class::Model,
    diagram::Diagram,
    dot,
    page::{BODY, LANDSCAPE, PORTRAIT, Page, SMALL},
    plan::Section,
};
use crate::workspace::{self, CRATES};

const TITLE: &str = "Tumbledown: design and testing plan";
const FIRST_DIAGRAM_PAGE: usize = 2;

const GUIDE: [&str; 4] = [
    "Tumbledown is craps and a dungeon crawl on one set of fair, replayable dice. Both games use the \
     dice crate, and neither uses the other. The maps crate draws a dungeon with the pictures crate. \
     The libraries hold the models and print nothing; the program holds the controllers and the views.",
    "The class diagrams are drawn from the source. They show every type with all of its fields, and \
     the methods that other modules can call. + is public, ~ is visible within the crate, and − is \
     private. Public types are blue. A {static} method takes no self.",
    "A solid line is a field. Its diamond is at the holder: filled if the holder owns the value, and \
     hollow if it borrows or shares it. At the other end, 0..1 is optional and * is many.",
    "A dashed arrow points to a type that a method returns or, with a hollow head, to a trait that the \
     type implements. Related types on other pages are listed above each diagram.",
];

pub(super) fn make(model: &Model, diagrams: &[Diagram], plan: &[Section]) -> Result<Vec<u8>> {
    let drawn = diagrams
        .iter()
        .map(|diagram| diagram_page(model, diagrams, diagram));
    let mut pages = drawn.collect::<Result<Vec<Page>>>()?;
    let mut contents = Vec::new();
    for folder in CRATES {
        let numbered = (FIRST_DIAGRAM_PAGE..).zip(diagrams);
        let of_crate = numbered.filter(|(_, diagram)| diagram.module[0] == folder);
        let entries: Vec<String> = of_crate
            .map(|(page, diagram)| {
                let lead = model.classes[diagram.classes[0]].name.clone();
                on_page(&[&diagram.module[1..], &[lead]].concat().join("::"), page)
            })
            .collect();
        contents.push([workspace::package(folder), entries.join(", ")]);
    }
    for section in plan {
        let entry = on_page(&section.title, FIRST_DIAGRAM_PAGE + pages.len());
        contents.push(["Testing plan".to_owned(), entry]);
        pages.extend(plan_pages(section));
    }

    let mut front = Page::new(PORTRAIT, TITLE);
    GUIDE
        .iter()
        .for_each(|paragraph| front.paragraph(paragraph, BODY));
    front.paragraph("Contents, by page", BODY.bold());
    for [part, entries] in &contents {
        ensure!(
            front.row([part, entries], [0.25, 0.75], BODY),
            "the contents have outgrown the first page"
        );
    }
    let mut pdf = Pdf::new(TITLE);
    for (number, page) in (1..).zip([front].into_iter().chain(pages)) {
        pdf.add_page(&page.finish(number))?;
    }
    Ok(pdf.finish()?)
}

fn on_page(name: &str, page: usize) -> String {
    format!("{name} ({page})")
}

/// Draws `diagram` in whichever layout, on whichever way up of the page, lets it be largest.
fn diagram_page(model: &Model, all: &[Diagram], diagram: &Diagram) -> Result<Page> {
    let package = workspace::package(&diagram.module[0]);
    let module = diagram.module[1..]
        .iter()
        .fold(package, |name, module| format!("{name}::{module}"));
    let title = format!("{}, in {module}", model.classes[diagram.classes[0]].name);
    let elsewhere = diagram.neighbours(model).into_iter().filter_map(|class| {
        let page = all
            .iter()
            .position(|other| other.classes.contains(&class))?;
        Some(on_page(
            &model.classes[class].name,
            FIRST_DIAGRAM_PAGE + page,
        ))
    });
    let elsewhere = elsewhere.collect::<Vec<_>>().join(", ");
    let headed = |size| {
        let mut page = Page::new(size, &title);
        if let Some(summary) = model
            .summaries
            .get(&diagram.module)
            .filter(|text| !text.is_empty())
        {
            page.paragraph(summary, BODY);
        }
        if !elsewhere.is_empty() {
            page.paragraph(&format!("Related types, by page: {elsewhere}"), SMALL);
        }
        page
    };
    let layouts = dot::layouts(&dot::graph(model, diagram))?;
    let choices = layouts
        .iter()
        .rev()
        .flat_map(|layout| [PORTRAIT, LANDSCAPE].map(|size| (headed(size), layout)));
    let best = choices
        .max_by(|(a, first), (b, second)| a.scale_for(first).total_cmp(&b.scale_for(second)));
    let (mut page, layout) = best.context("Graphviz gave no layout")?;
    page.picture(layout);
    Ok(page)
}

fn plan_pages(section: &Section) -> Vec<Page> {
    const SHARES: [f64; 4] = [0.16, 0.22, 0.23, 0.39];
    let mut pages = Vec::new();
    let mut rows = section
        .rows
        .iter()
        .map(|row| row.each_ref().map(String::as_str))
        .peekable();
    while rows.peek().is_some() {
        let mut page = Page::new(LANDSCAPE, &format!("Testing plan: {}", section.title));
        page.row(
            ["Condition", "Example data", "Expected value", "Test"],
            SHARES,
            SMALL.bold(),
        );
        while rows.next_if(|&row| page.row(row, SHARES, SMALL)).is_some() {}
        pages.push(page);
    }
    pages
}
