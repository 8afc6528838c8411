//! Refusing what is too large, from the grid alone.

use tumbledown_dungeon::{Grid, Wrap};
use tumbledown_maps::{Error, Export, Format};

fn check(export: &Export, rows: u32, cols: u32) -> Result<(), Error> {
    export.check(Grid::new(rows, cols, Wrap::Both).unwrap())
}

#[test]
fn each_format_takes_its_stated_square_and_no_larger() {
    let sides = [
        (Format::Json, 4_000),
        (Format::Tmx, 2_000),
        (Format::Tmj, 2_000),
        (Format::Dot, 2_000),
        (Format::Svg, 500),
        (Format::Png, 500),
        (Format::Pdf, 353),
        (Format::UniversalVtt, 100),
    ];
    for (format, side) in sides {
        assert_eq!(check(&Export::new(format), side, side), Ok(()));
        let Err(Error::TooLarge { grid, .. }) = check(&Export::new(format), side + 1, side + 1)
        else {
            panic!("{format} took more than {side} x {side}");
        };
        assert_eq!(grid, Some((side, side)));
    }
}

#[test]
fn a_refusal_names_the_largest_cell_size_that_fits() {
    for format in [Format::Png, Format::Pdf, Format::UniversalVtt] {
        for (rows, cols) in [(40, 30), (100, 100), (1, 150)] {
            let sized = |pixels| check(&Export::new(format).cell_size(pixels), rows, cols);
            let Err(Error::TooLarge {
                cell_size: Some(most),
                ..
            }) = sized(1_000)
            else {
                panic!("no cell size for {rows} x {cols} as {format}");
            };
            assert!(sized(most).is_ok() && sized(most + 1).is_err(), "{format}");
        }
    }
}

#[test]
fn a_refusal_names_the_most_squares_that_fit() {
    // 150 x 150 locations of 3 x 3 squares of 20 x 20 pixels are 81 million; with 4, 144 million.
    let refusal = check(&Export::new(Format::UniversalVtt), 150, 150).unwrap_err();
    assert!(matches!(
        refusal,
        Error::TooLarge {
            squares: Some(3),
            ..
        }
    ));
    assert!(
        refusal
            .to_string()
            .ends_with("100 million pixels, and 16,384 along a side")
    );
}

#[test]
fn a_long_thin_grid_is_offered_a_shorter_one() {
    for format in [Format::Png, Format::Pdf, Format::UniversalVtt] {
        let Err(Error::TooLarge {
            grid: Some((rows, cols)),
            ..
        }) = check(&Export::new(format), 1, 200_000)
        else {
            panic!("no smaller grid for {format}");
        };
        assert!(rows == 1 && check(&Export::new(format), 1, cols).is_ok());
        assert!(check(&Export::new(format), 1, cols + 1).is_err());
    }
}

#[test]
fn settings_out_of_range_are_refused() {
    let (png, vtt) = (Export::new(Format::Png), Export::new(Format::UniversalVtt));
    let wrong = [
        png.clone().cell_size(0),
        png.cell_size(u32::MAX),
        vtt.clone().squares(0),
        vtt.cell_size(99),
    ];
    for export in wrong {
        assert!(
            matches!(check(&export, 6, 8), Err(Error::OutOfRange { .. })),
            "{export:?}"
        );
    }
}
