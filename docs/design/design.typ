// The pages of design.pdf. `cargo xtask design` draws the diagrams, and then sets this.

#set document(title: "Tumbledown: design and testing plan", date: none)
#set page(paper: "a4", margin: 15mm, numbering: "1")
#set text(font: "Lato", size: 10pt)
#show heading: set text(fill: rgb("#1d4e79"))

// A drawing from Graphviz, as large as the rest of the page allows.
#let drawing(name) = block(height: 1fr, width: 100%, image(
  "/target/design/" + name + ".pdf",
  width: 100%,
  height: 100%,
  fit: "contain",
))

#let classes(title, name, ..paper) = page(..paper)[
  = #title
  #text(size: 8pt)[
    \+ is public, \~ is visible within the crate, and − is private. A {static} method takes no self. A solid
    line is a field, with its diamond at the holder: filled if that owns the value, and hollow if it borrows
    or shares it. 0..1 is optional and \* is many. A dashed arrow points to a type that a method takes or returns.
  ]
  #drawing(name)
]

// Each table of a Markdown file, under its heading.
#let tables(title, file, columns) = page(flipped: true, {
  heading(title)
  for section in read(file).replace("`", "").split("\n## ").slice(1) {
    let lines = section.split("\n")
    // A test's name may break after an underscore.
    let cells(row) = row.replace("_", "_\u{200b}").split("|").slice(1, -1).map(str.trim)
    let (headings, _, ..rows) = lines.filter(line => line.starts-with("|")).map(cells)
    heading(level: 2, lines.first())
    set text(size: 8.5pt)
    set table.cell(breakable: false)
    table(
      columns: columns,
      stroke: (x: none, y: 0.4pt + luma(200)),
      table.header(..headings.map(strong)),
      ..rows.flatten(),
    )
  }
})

#title()
#outline(title: none, depth: 1)

= Overview
Each box is a crate, and an arrow points to one that it uses. Arrows that follow from others are left out.
The reasons for this layout are in `docs/architecture.md`.
#drawing("crates")

#classes("The die", "die")
#classes("The classic game", "classic")
#classes("The dungeon", "dungeon", paper: "a3")
#classes("A game in the dungeon", "adventure", flipped: true)
#tables("Rules", "rules.md", (36fr, 13fr, 35fr, 16fr))
#tables("Testing plan", "testing-plan.md", (16fr, 22fr, 23fr, 39fr))
