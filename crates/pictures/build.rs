//! Copies the fonts' measurements into a table, so that text can be laid out by a program that
//! does not link their outlines.

use std::{collections::BTreeMap, env, error::Error, fs, path::Path};

use ttf_parser::Face;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=font");
    let regular = metrics("font/Lato-Regular.ttf")?;
    let bold = metrics("font/Lato-Bold.ttf")?;
    let table = Path::new(&env::var("OUT_DIR")?).join("metrics.rs");
    Ok(fs::write(table, format!("[{regular}, {bold}]"))?)
}

/// Returns the source of a `FaceMetrics` value for the font at `path`.
fn metrics(path: &str) -> Result<String, Box<dyn Error>> {
    let file = fs::read(path)?;
    let face = Face::parse(&file, 0)?;
    let mut glyphs = BTreeMap::new();
    let character_map = face.tables().cmap.ok_or("the font maps no characters")?;
    for subtable in character_map.subtables {
        subtable.codepoints(|code| {
            let glyph = char::from_u32(code).and_then(|character| face.glyph_index(character));
            if let Some(glyph) = glyph {
                glyphs.insert(
                    code,
                    (glyph.0, face.glyph_hor_advance(glyph).unwrap_or_default()),
                );
            }
        });
    }
    Ok(format!(
        "FaceMetrics {{ units_per_em: {}, cap_height: {}, characters: &{:?}, glyphs: &{:?} }}",
        face.units_per_em(),
        face.capital_height().unwrap_or_default(),
        glyphs.keys(),
        glyphs.values(),
    ))
}
