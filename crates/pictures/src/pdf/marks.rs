//! A canvas's marks, written straight onto a page.

use krilla::{
    color::rgb,
    geom::{self, PathBuilder, Transform},
    paint::{Fill, FillRule, LineCap, LineJoin, Stroke, StrokeDash},
    surface::Surface,
    text::{self, GlyphId, KrillaGlyph, TextDirection},
};

use crate::{
    font::Font,
    geometry::{Coord, Rect},
    mark::CanvasMark,
    paint::{Color, Paint},
    path::{Path, PenStroke},
};

/// Paths are written in whole steps, at least this many to a pixel: 1,152 to the inch. Most of the
/// time goes in compressing their digits, and whole numbers have the fewest.
const STEPS_PER_PIXEL: f64 = 12.0;

/// Text of this size or more is shaped, which is slow, since a heading shows its kerning.
const HEADING: f64 = 15.0;

/// Returns whether `mark` can be drawn here. Other pictures and other typefaces go through SVG.
pub(super) fn is_plain(mark: &CanvasMark) -> bool {
    match mark {
        CanvasMark::Text(_, words, font) => {
            words.chars().all(|letter| font.glyph(letter).is_some())
        }
        other => !matches!(other, CanvasMark::Embedded(..)),
    }
}

/// Draws `marks`, with `faces` for regular and bold text.
pub(super) fn draw(surface: &mut Surface<'_>, marks: &[CanvasMark], faces: &[text::Font; 2]) {
    let (mut scale, mut outer_scales) = (1.0, Vec::new());
    for mark in marks {
        match mark {
            CanvasMark::Path(path, paint) => draw_path(surface, path, *paint, scale),
            CanvasMark::Rect(rect, paint) => draw_path(surface, &outline(*rect), *paint, scale),
            CanvasMark::Text(at, words, font) => {
                draw_text(surface, *at, words, *font, faces, scale)
            }
            CanvasMark::Group(origin, inner) => {
                let [x, y, by] = [origin.x, origin.y, *inner].map(finite);
                surface.push_transform(&Transform::from_row(by, 0.0, 0.0, by, x, y));
                outer_scales.push(scale);
                scale *= f64::from(by.abs());
            }
            CanvasMark::Clip(frame) => {
                let [x, y, right, bottom] =
                    [frame.x, frame.y, frame.right(), frame.bottom()].map(finite);
                let mut outline = PathBuilder::new();
                outline.move_to(x, y);
                outline.line_to(right.max(x), y);
                outline.line_to(right.max(x), bottom.max(y));
                outline.line_to(x, bottom.max(y));
                outline.close();
                let outline = outline.finish().expect("four finite corners make a path");
                surface.push_clip_path(&outline, &FillRule::NonZero);
                outer_scales.push(scale);
            }
            CanvasMark::Embedded(..) => {
                unreachable!("a page that holds a picture goes through SVG")
            }
            CanvasMark::EndGroup | CanvasMark::EndClip => {
                surface.pop();
                scale = outer_scales.pop().unwrap_or(1.0);
            }
        }
    }
}

fn outline(rect: Rect) -> Path {
    let (left, top) = (rect.x, rect.y);
    let (right, bottom) = (rect.right().max(left), rect.bottom().max(top));
    Path::polygon([(left, top), (right, top), (right, bottom), (left, bottom)])
}

fn finite(length: f64) -> f32 {
    if length.is_finite() {
        length.clamp(-1e9, 1e9) as f32
    } else {
        0.0
    }
}

fn fill(color: Color) -> Fill {
    let [red, green, blue] = color.0;
    Fill {
        paint: rgb::Color::new(red, green, blue).into(),
        ..Fill::default()
    }
}

fn draw_path(surface: &mut Surface<'_>, path: &Path, paint: Paint, scale: f64) {
    let steps = (scale * STEPS_PER_PIXEL).ceil().max(1.0);
    let Some(outline) = in_steps(path, steps) else {
        return;
    };
    let length = |length: f64| finite(length * steps);
    surface.set_fill(paint.fill.map(fill));
    surface.set_stroke(paint.stroke.map(|(color, width)| Stroke {
        paint: fill(color).paint,
        width: length(width).max(0.0),
        line_cap: if paint.flat_ends {
            LineCap::Butt
        } else {
            LineCap::Round
        },
        line_join: LineJoin::Round,
        dash: paint.dash.map(|(dash, gap)| StrokeDash {
            array: vec![length(dash), length(gap)],
            offset: 0.0,
        }),
        ..Stroke::default()
    }));
    let step = finite(1.0 / steps);
    surface.push_transform(&Transform::from_scale(step, step));
    surface.draw_path(&outline);
    surface.pop();
}

/// Returns `path` enlarged by `steps` and rounded, or `None` if it draws nothing.
fn in_steps(path: &Path, steps: f64) -> Option<geom::Path> {
    /// A curve that strays no more steps than this from a straight line is written as one.
    const FLAT: f64 = 0.75;
    let place =
        |point: Coord| [point.x, point.y].map(|length| finite((length * steps + 0.5).floor()));
    let (mut outline, mut pen) = (PathBuilder::new(), Coord::default());
    for &segment in &path.0 {
        match segment {
            PenStroke::Move(point) => {
                let [x, y] = place(point);
                outline.move_to(x, y);
                pen = point;
            }
            PenStroke::Line(point) => {
                let [x, y] = place(point);
                outline.line_to(x, y);
                pen = point;
            }
            PenStroke::Curve(control, point) => {
                let [x, y] = place(point);
                if control.distance((pen + point) * 0.5) * steps <= 2.0 * FLAT {
                    outline.line_to(x, y);
                } else {
                    let [[x1, y1], [x2, y2]] =
                        [pen, point].map(|end| place((end + control * 2.0) * (1.0 / 3.0)));
                    outline.cubic_to(x1, y1, x2, y2, x, y);
                }
                pen = point;
            }
            PenStroke::Close => outline.close(),
        }
    }
    outline.finish()
}

fn draw_text(
    surface: &mut Surface<'_>,
    at: Coord,
    words: &str,
    font: Font,
    faces: &[text::Font; 2],
    scale: f64,
) {
    let (face, size) = (faces[usize::from(font.bold)].clone(), finite(font.size));
    if words.is_empty() || size <= 0.0 {
        return;
    }
    let start = geom::Point::from_xy(finite(at.x - font.lead(words)), finite(at.y));
    surface.set_fill(Some(fill(font.color)));
    surface.set_stroke(None);
    let glyph = |(offset, character): (usize, char)| {
        let (id, advance) = font.glyph(character)?;
        let range = offset..offset + character.len_utf8();
        Some(KrillaGlyph::new(
            GlyphId::new(id.into()),
            advance as f32,
            0.0,
            0.0,
            0.0,
            range,
            None,
        ))
    };
    let glyphs: Option<Vec<_>> = words.char_indices().map(glyph).collect();
    match glyphs.filter(|_| font.size * scale < HEADING) {
        Some(glyphs) => surface.draw_glyphs(start, &glyphs, face, words, size, false),
        None => surface.draw_text(start, face, size, words, false, TextDirection::Auto),
    }
}
