//! Marks as SVG that is well formed whatever their text and numbers.

use std::fmt::{self, Display, Write};

use crate::{
    font::FAMILY,
    geometry::Rect,
    mark::CanvasMark,
    xml::{Hundredths, escape, lengths},
};

/// An SVG document that is still open. Most of one is path data, which an XML library would only
/// copy and scan once more.
#[derive(Clone, Debug)]
pub(crate) struct SvgWriter(String);

impl SvgWriter {
    pub(crate) fn new(width: f64, height: f64, title: &str) -> Self {
        let mut svg = Self(String::new());
        svg.line(format_args!(
            concat!(
                r#"<svg xmlns="http://www.w3.org/2000/svg"{} viewBox="0 0 {} {}" role="img" "#,
                r#"font-family="{}, Helvetica, Arial, sans-serif" fill="none" "#,
                r#"stroke-linecap="round" stroke-linejoin="round"><title>{}</title>"#,
            ),
            lengths([("width", width), ("height", height)]),
            Hundredths::from(width),
            Hundredths::from(height),
            FAMILY,
            escape(title),
        ));
        svg
    }

    pub(crate) fn add(&mut self, mark: &CanvasMark) {
        match *mark {
            CanvasMark::Path(ref path, paint) => {
                let (paint, data) = (paint.attributes(), path.data());
                self.line(format_args!(r#"<path{paint} d="{data}"/>"#));
            }
            CanvasMark::Rect(rect, paint) => {
                let (place, paint) = (placed(rect), paint.attributes());
                self.line(format_args!("<rect{place}{paint}/>"));
            }
            CanvasMark::Text(at, ref text, font) => {
                let space = match text.starts_with(' ') || text.contains("  ") {
                    true => r#" xml:space="preserve""#,
                    false => "",
                };
                let runs = font.runs(text);
                let (mut x, font) = match runs.len() {
                    1 => (at.x, font),
                    _ => (at.x - font.lead(text), font.left_aligned()),
                };
                for run in runs {
                    let at = lengths([("x", x), ("y", at.y)]);
                    let (look, words) = (font.attributes(), escape(run));
                    self.line(format_args!("<text{at}{look}{space}>{words}</text>"));
                    x += font.width(run);
                }
            }
            CanvasMark::Embedded(ref svg, frame) => {
                // As an image it keeps its own prologue, identifiers and styles apart from this one's.
                let url = svg.replace('%', "%25").replace('#', "%23");
                let url = format!("data:image/svg+xml,{}", url.replace('\n', "%0A"));
                let (place, url) = (placed(frame), escape(&url));
                self.line(format_args!(r#"<image{place} href="{url}"/>"#));
            }
            CanvasMark::Group(origin, scale) => {
                let [x, y] = [origin.x, origin.y].map(Hundredths::from);
                let scale = if scale.is_finite() { scale } else { 0.0 };
                let transform = format_args!("translate({x} {y}) scale({scale})");
                self.line(format_args!(r#"<g transform="{transform}">"#));
            }
            CanvasMark::Clip(frame) => {
                let [x, y, width, height] =
                    [frame.x, frame.y, frame.width, frame.height].map(Hundredths::from);
                let (place, view) = (placed(frame), format_args!("{x} {y} {width} {height}"));
                self.line(format_args!(r#"<svg{place} viewBox="{view}">"#));
            }
            CanvasMark::EndGroup => self.0.push_str("</g>\n"),
            CanvasMark::EndClip => self.0.push_str("</svg>\n"),
        }
    }

    pub(crate) fn finish(self) -> String {
        self.0 + "</svg>\n"
    }

    fn line(&mut self, line: fmt::Arguments<'_>) {
        writeln!(self.0, "{line}").expect("writing to a string cannot fail");
    }
}

fn placed(rect: Rect) -> impl Display {
    let (Rect { x, y, .. }, width, height) = (rect, rect.width.max(0.0), rect.height.max(0.0));
    lengths([("x", x), ("y", y), ("width", width), ("height", height)])
}
