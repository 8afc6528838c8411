//! The typefaces that the text of a PNG or a PDF is set in.

use std::{collections::BTreeSet, fmt, sync::Arc};

use resvg::usvg::{
    self, Group, ImageHrefResolver, Node, Tree,
    fontdb::{Database, Source},
};

use crate::{
    error::Error,
    font::{FAMILY, FILES},
};

/// Returns a font file that [has](font_has) a character, if one can be found.
pub type FontFinder<'a> = &'a dyn Fn(char) -> Option<Vec<u8>>;

/// Returns whether `file`, a TrueType or OpenType font or collection, can draw `character`.
pub fn font_has(file: &[u8], character: char) -> bool {
    let faces = 0..ttf_parser::fonts_in_collection(file).unwrap_or(1);
    let mut faces = faces.map_while(|index| ttf_parser::Face::parse(file, index).ok());
    faces.any(|face| {
        let glyph = face.glyph_index(character);
        glyph.is_some_and(|glyph| face.glyph_bounding_box(glyph).is_some())
    })
}

/// The embedded typeface, and any others that characters which it lacks have called for.
pub struct Typefaces<'a> {
    loaded: Arc<Database>,
    find: FontFinder<'a>,
}

impl<'a> Typefaces<'a> {
    /// Starts with the embedded typeface, and asks `find` for others as they are needed.
    pub fn new(find: FontFinder<'a>) -> Self {
        let mut embedded = Database::new();
        for file in FILES {
            embedded.load_font_source(Source::Binary(Arc::new(file)));
        }
        // Every family that is asked for and not found falls back to the serif one.
        embedded.set_serif_family(FAMILY);
        let loaded = Arc::new(embedded);
        Self { loaded, find }
    }

    /// Reads `svg` and sets its text, of which no character is left as a box.
    pub(crate) fn set(&mut self, svg: &str) -> Result<Tree, Error> {
        let (mut tree, mut boxes) = self.read(svg)?;
        let mut found: Vec<Vec<u8>> = Vec::new();
        for &character in &boxes {
            if !found.iter().any(|file| font_has(file, character)) {
                found.extend((self.find)(character));
            }
        }
        if !found.is_empty() {
            drop(tree);
            for file in found {
                Arc::make_mut(&mut self.loaded).load_font_data(file);
            }
            (tree, boxes) = self.read(svg)?;
        }
        match boxes.is_empty() {
            true => Ok(tree),
            false => Err(Error::NoFont(boxes.into_iter().collect())),
        }
    }

    /// Reads `svg` with the typefaces loaded so far, and also returns the characters that they lack.
    pub(crate) fn read(&self, svg: &str) -> Result<(Tree, BTreeSet<char>), Error> {
        let options = usvg::Options {
            font_family: FAMILY.to_owned(),
            fontdb: Arc::clone(&self.loaded),
            image_href_resolver: ImageHrefResolver {
                resolve_string: Box::new(|_, _| None),
                ..ImageHrefResolver::default()
            },
            ..usvg::Options::default()
        };
        let tree = Tree::from_str(svg, &options).map_err(|error| Error::Svg(error.to_string()))?;
        let mut boxes = BTreeSet::new();
        gather_boxes(tree.root(), &mut boxes);
        Ok((tree, boxes))
    }
}

/// The embedded typeface alone.
impl Default for Typefaces<'_> {
    fn default() -> Self {
        Self::new(&|_| None)
    }
}

impl fmt::Debug for Typefaces<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Typefaces").finish_non_exhaustive()
    }
}

fn gather_boxes(group: &Group, boxes: &mut BTreeSet<char>) {
    for node in group.children() {
        match node {
            Node::Group(inner) => gather_boxes(inner, boxes),
            Node::Text(text) => {
                let glyphs = text.layouted().iter();
                let glyphs = glyphs.flat_map(|span| &span.positioned_glyphs);
                // Every font's first glyph is its box.
                let lacking = glyphs.filter(|glyph| glyph.id.0 == 0);
                let characters = lacking.flat_map(|glyph| glyph.text.chars());
                boxes.extend(characters.filter(|character| !character.is_control()));
            }
            _ => {}
        }
    }
}
