//! What is drawn, read back with an XML parser and a PNG decoder.

use std::{cell::RefCell, io::Cursor, ops::ControlFlow};

use resvg::usvg::roxmltree;
use tumbledown_pictures::{
    Backdrop, Canvas, Color, Error, Font, MAX_SIDE, Paint, Path, Pdf, Picture, Rect, Typefaces,
};

const RED: Paint = Paint::fill(Color::hex(0xff0000));
const TEXT: Font = Font::new(20.0, Color::BLACK);

/// In the manner of Graphviz: a prologue, sizes in points, and a font that is not embedded.
const FOREIGN: &str = r##"<?xml version="1.0"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "http://www.w3.org/Graphics/SVG/1.1/DTD/svg11.dtd">
<svg width="72pt" height="36pt" viewBox="0 0 96 48"
xmlns="http://www.w3.org/2000/svg"><rect width="100%" height="8" fill="#ff0000"/>
<text x="4" y="40" font-family="Courier,monospace" font-size="30">Hi</text></svg>"##;

fn drawn(draw: impl FnOnce(&mut Canvas)) -> Picture {
    let mut canvas = Canvas::new(200.0, 100.0, "Test");
    draw(&mut canvas);
    canvas.finish()
}

/// Returns the left, top, right and bottom edges of the pixels that `wanted` picks.
fn extent(picture: &Picture, wanted: fn([u8; 3]) -> bool) -> Option<[usize; 4]> {
    extent_in(picture.png(1.0).unwrap(), wanted)
}

fn extent_in(png: Vec<u8>, wanted: fn([u8; 3]) -> bool) -> Option<[usize; 4]> {
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut bytes).unwrap().width as usize;
    let pixels = bytes
        .as_chunks()
        .0
        .iter()
        .enumerate()
        .filter(|(_, rgb)| wanted(**rgb));
    pixels
        .map(|(at, _)| [at % width, at / width, at % width + 1, at / width + 1])
        .reduce(|a, b| {
            [
                a[0].min(b[0]),
                a[1].min(b[1]),
                a[2].max(b[2]),
                a[3].max(b[3]),
            ]
        })
}

fn red([red, green, _]: [u8; 3]) -> bool {
    red > 200 && green < 128
}

fn black([red, _, _]: [u8; 3]) -> bool {
    red < 128
}

#[test]
fn markup_in_text_stays_text() {
    for (text, read) in [
        ("a<b&\"c' ]]>\n", "a<b&\"c' ]]>\n"),
        ("\0\u{1b}", "\u{fffd}\u{fffd}"),
    ] {
        let mut canvas = Canvas::new(10.0, 10.0, text);
        canvas.text((0.0, 0.0), text, TEXT);
        let svg = canvas.finish().into_svg();
        let document = roxmltree::Document::parse(&svg).unwrap();
        let elements = document
            .root_element()
            .children()
            .filter(|node| node.is_element());
        assert_eq!(
            elements.map(|node| node.text()).collect::<Vec<_>>(),
            [Some(read); 2]
        );
    }
}

#[test]
fn numbers_that_are_not_finite_never_reach_the_file() {
    let picture = drawn(|canvas| {
        canvas.path(
            &Path::line([(f64::NAN, f64::INFINITY), (0.0, f64::NEG_INFINITY)]),
            RED,
        );
        canvas.group((0.0, 0.0), f64::NAN, |_| {});
    });
    assert!(!picture.svg().contains("NaN") && !picture.svg().contains("inf"));
}

#[test]
fn shapes_land_where_they_are_placed() {
    let ellipse = Path::ellipse((20.0, 10.0), 15.0, 8.0);
    let grouped = drawn(|canvas| canvas.group((100.0, 50.0), 2.0, |c| c.path(&ellipse, RED)));
    let copied = drawn(|canvas| canvas.path(Path::new().add(&ellipse, (100.0, 50.0), 2.0), RED));
    assert_eq!(extent(&grouped, red), Some([110, 54, 170, 86]));
    assert_eq!(extent(&copied, red), Some([110, 54, 170, 86]));
}

#[test]
fn small_steps_do_not_drift() {
    let top = (0..=10_000).map(|step| (f64::from(step) * 0.014, 10.0));
    let picture = drawn(|c| c.path(&Path::polygon(top.chain([(140.0, 20.0), (0.0, 20.0)])), RED));
    assert_eq!(extent(&picture, red), Some([0, 10, 140, 20]));
}

#[test]
fn a_clip_hides_what_lies_outside_it() {
    let frame = Rect::new(30.0, 20.0, 10.0, 5.0);
    let picture = drawn(|canvas| canvas.clip(frame, |canvas| canvas.rect(canvas.bounds(), RED)));
    assert_eq!(extent(&picture, red), Some([30, 20, 40, 25]));
}

#[test]
fn a_clip_round_all_or_nearly_all_of_a_picture_hides_no_more_and_no_less() {
    for short in [0, 1] {
        let mut canvas = Canvas::new(40.0, 30.0, "");
        let frame = Rect::new(0.0, 0.0, 20.0, 15.0 - f64::from(short));
        canvas.group((0.0, 0.0), 2.0, |canvas| {
            canvas.clip(frame, |canvas| canvas.rect(frame.grown(9.0), RED));
        });
        let bottom = if short == 0 { 30 } else { 28 };
        assert_eq!(extent(&canvas.finish(), red), Some([0, 0, 40, bottom]));
    }
}

#[test]
fn text_is_drawn_as_large_as_it_is_measured() {
    for font in [TEXT, TEXT.bold()] {
        let picture = drawn(|canvas| canvas.text((10.0, 50.0), "HIM 1234", font));
        let [_, top, right, _] = extent(&picture, black).unwrap().map(|edge| edge as f64);
        assert!((right - 10.0 - font.width("HIM 1234")).abs() < 2.0);
        assert!((50.0 - top - font.cap_height()).abs() < 1.0);
    }
}

#[test]
fn fitted_and_wrapped_text_keeps_within_its_width() {
    let text = "the quick brown fox jumps over the lazy dog";
    let cut = TEXT.fit(text, 100.0);
    assert!(cut.starts_with("the quick") && cut.ends_with('…') && TEXT.width(&cut) <= 100.0);
    assert_eq!(TEXT.fit("fox", 100.0), "fox");

    let lines = TEXT.wrap(text, 100.0);
    assert!(lines.iter().all(|line| TEXT.width(line) <= 100.0));
    assert_eq!(
        (lines[0].as_str(), lines.join(" ").as_str()),
        ("the quick", text)
    );
}

#[test]
fn foreign_svg_keeps_its_size_and_its_text() {
    let foreign = Picture::from_svg(FOREIGN).unwrap();
    assert_eq!((foreign.width(), foreign.height()), (96.0, 48.0));

    let page = drawn(|canvas| canvas.picture(&foreign, Rect::new(0.0, 0.0, 200.0, 96.0)));
    assert_eq!(extent(&page, red), Some([4, 0, 196, 16]));
    assert!(extent(&page, black).is_some());
    assert!(matches!(Picture::from_svg("<html>"), Err(Error::Svg(_))));
}

#[test]
fn a_linked_file_is_never_read() {
    let linked = concat!(env!("CARGO_TARGET_TMPDIR"), "/linked.svg");
    std::fs::write(linked, FOREIGN).unwrap();
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="96" height="48">
        <image width="96" height="48" href="{linked}"/></svg>"#
    );
    assert_eq!(extent(&Picture::from_svg(svg).unwrap(), red), None);
}

#[test]
fn a_png_that_is_empty_or_too_large_is_refused() {
    let side = f64::from(MAX_SIDE);
    assert!(Canvas::new(side, 1.0, "").finish().png(1.0).is_ok());
    for (width, height) in [(side + 1.0, 1.0), (side, side), (0.0, 5.0), (1e300, 1e300)] {
        let refusal = Canvas::new(width, height, "").finish().png(1.0);
        assert!(
            matches!(refusal, Err(Error::Size { .. })),
            "{width} x {height}"
        );
    }
}

#[test]
fn the_same_pages_give_the_same_pdf_at_their_size_in_points() {
    let make = || {
        let mut pdf = Pdf::new("Two pages");
        pdf.add_page(&drawn(|canvas| {
            canvas.text((5.0, 50.0), "One Żółw", TEXT.bold())
        }))
        .unwrap();
        pdf.add_page(&Picture::from_svg(FOREIGN).unwrap()).unwrap();
        pdf.finish().unwrap()
    };
    assert_eq!(make(), make());
    let text = String::from_utf8_lossy(&make()).into_owned();
    assert!(text.contains("[0 0 150 75]") && text.contains("[0 0 72 36]"));
}

#[test]
fn a_page_is_the_same_picture_as_any_other_and_its_pdf_has_its_size() {
    let [page, plain] =
        [Canvas::page(200.0, 100.0), Canvas::new(200.0, 100.0, "")].map(|mut canvas| {
            canvas.group((10.0, f64::NAN), 2.0, |canvas| {
                canvas.clip(Rect::new(0.0, 0.0, 40.0, -1.0), |canvas| {
                    canvas.path(
                        &Path::ellipse((9.0, 9.0), 5.0, f64::INFINITY),
                        Paint::fill(Color::BLACK),
                    );
                });
                canvas.text((5.0, 30.0), "a < Ж", TEXT.centered());
            });
            canvas.text((5.0, 90.0), "After", Font::new(9.0, Color::BLACK));
            canvas.finish()
        });
    assert_eq!(page, plain);
    let mut pdf = Pdf::new("");
    pdf.add_page(&page).unwrap();
    let text = String::from_utf8_lossy(&pdf.finish().unwrap()).into_owned();
    assert!(text.contains("[0 0 150 75]") && text.contains("Lato"));
    assert!(
        Pdf::new("")
            .add_page(&Canvas::page(0.0, 5.0).finish())
            .is_err()
    );
}

#[test]
fn a_png_reports_steady_progress_and_can_be_cancelled() {
    let picture = drawn(|canvas| {
        canvas.group((0.0, 0.0), 2.0, |canvas| {
            for x in [0.0, 20.0, 40.0] {
                canvas.rect(Rect::new(x, 0.0, 9.0, 9.0), Paint::fill(Color::BLACK));
            }
        });
    });
    let reports = RefCell::new(Vec::new());
    let png = picture.png_with(
        1.0,
        Backdrop::White,
        &mut Typefaces::default(),
        &|done, total| {
            reports.borrow_mut().push(done * 100 / total);
            ControlFlow::Continue(())
        },
    );
    assert!(png.is_ok() && reports.borrow().is_sorted());
    assert!(
        reports
            .borrow()
            .windows(2)
            .all(|pair| pair[1] - pair[0] < 34)
    );
    assert!(reports.borrow().last() > Some(&95));
    assert_eq!(
        picture.png_with(1.0, Backdrop::White, &mut Typefaces::default(), &|_, _| {
            ControlFlow::Break(())
        }),
        Err(Error::Cancelled)
    );
}

#[test]
fn a_transparent_png_is_clear_where_nothing_is_drawn() {
    let mut canvas = Canvas::new(2.0, 1.0, "");
    canvas.rect(
        Rect::new(0.0, 0.0, 1.0, 1.0),
        Paint::fill(Color::hex(0x102030)),
    );
    let png = canvas
        .finish()
        .png_with(1.0, Backdrop::Clear, &mut Typefaces::default(), &|_, _| {
            ControlFlow::Continue(())
        })
        .unwrap();
    let mut pixels = [9; 8];
    png::Decoder::new(Cursor::new(png))
        .read_info()
        .unwrap()
        .next_frame(&mut pixels)
        .unwrap();
    assert_eq!(pixels, [0x10, 0x20, 0x30, 0xff, 0, 0, 0, 0]);
}

#[test]
fn a_word_too_long_for_a_line_is_cut_between_its_letters() {
    // A character that the font lacks is taken to be an em wide.
    assert_eq!(
        TEXT.wrap("白い粉が舞う。", 65.0),
        ["白い粉", "が舞う", "。"]
    );
    assert_eq!(TEXT.wrap_after(50.0, "白い粉", 65.0), ["", "白い粉"]);
}

#[test]
fn characters_that_no_font_has_are_refused_by_name() {
    let mut page = Canvas::page(200.0, 100.0);
    page.text((5.0, 50.0), "Мельница 水車", TEXT);
    let (page, refusal) = (page.finish(), Error::NoFont("水車".to_owned()));
    assert_eq!(page.png(1.0), Err(refusal.clone()));
    assert_eq!(Pdf::new("").add_page(&page), Err(refusal.clone()));
    assert_eq!(
        Picture::from_svg(page.svg()).unwrap().png(1.0),
        Err(refusal)
    );
}

#[test]
fn a_font_that_is_found_sets_what_the_embedded_one_lacks() {
    // Its only character is 水, which it draws as a bar an em long and a tenth of an em thick.
    const BAR: &[u8] = include_bytes!("bar.ttf");
    let asked = RefCell::new(String::new());
    let find = |character| {
        asked.borrow_mut().push(character);
        Some(BAR.to_vec())
    };
    let (mut page, mut typefaces) = (Canvas::page(200.0, 100.0), Typefaces::new(&find));
    page.text((10.0, 50.0), "水水", TEXT);
    let (page, mut pdf) = (page.finish(), Pdf::new(""));
    let png = page.png_with(1.0, Backdrop::White, &mut typefaces, &|_, _| {
        ControlFlow::Continue(())
    });
    assert_eq!(extent_in(png.unwrap(), black), Some([10, 48, 50, 50]));
    pdf.add_page_with(&page, &mut typefaces).unwrap();
    assert!(String::from_utf8_lossy(&pdf.finish().unwrap()).contains("+Bar"));
    assert_eq!(*asked.borrow(), "水");
}

#[test]
fn a_line_can_mix_the_embedded_font_and_its_ligatures_with_one_that_is_found() {
    let find = |_| Some(include_bytes!("bar.ttf").to_vec());
    let mut page = Canvas::page(300.0, 100.0);
    page.text((10.0, 50.0), "Żółty fifty 水", TEXT);
    let mut pdf = Pdf::new("");
    (pdf.add_page_with(&page.finish(), &mut Typefaces::new(&find))).unwrap();
    let pdf = String::from_utf8_lossy(&pdf.finish().unwrap()).into_owned();
    assert!(pdf.contains("+Bar") && pdf.contains("+Lato"));
}
