//! Charts of what strategies do to a bankroll.

mod axis;
mod counts;
mod histogram;
mod plots;
mod profit;
mod results;
mod row;
mod style;
mod survival;
mod system;
mod terminal;

use std::ffi::OsStr;

pub use counts::CountChart;
pub(crate) use counts::{Count, CountPanel};
pub(crate) use plots::{ResultsPlot, SurvivalPlot};
pub use profit::{ProfitChart, ProfitLine};
use serde::{Deserialize, Serialize};
pub(crate) use system::ChartedSystem;
pub use tumbledown_pictures::Picture;
use tumbledown_pictures::{Backdrop, FontFinder, MAX_SIDE, Typefaces};
use tumbledown_request::{Failure, Line, Result, UNWATCHED, input, wording::counted};

/// The most remarks under a chart's title.
const MOST_REMARKS: usize = 6;

/// Returns a subtitle: the `terms`, and then a line for each of the first few `remarks`.
pub(crate) fn with_remarks(terms: String, remarks: &[Line]) -> String {
    let more = remarks.len().saturating_sub(MOST_REMARKS);
    let more = (more > 0).then(|| format!("The report has {}.", counted(more, "more remark")));
    let shown = remarks.iter().take(MOST_REMARKS).map(|it| it.text.clone());
    Vec::from_iter([terms].into_iter().chain(shown).chain(more)).join("\n")
}

/// Everything that a chart shows.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Chart {
    /// One line, cut short if it is too long.
    pub(crate) title: String,
    /// The terms of the session and any remarks, wrapped if they are too long.
    pub(crate) subtitle: String,
    pub(crate) systems: Vec<ChartedSystem>,
}

/// The kind of file that a chart is written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChartFormat {
    /// Vectors and text.
    Svg,
    /// Pixels, at twice the SVG's size.
    Png,
}

impl ChartFormat {
    /// Picks the format from the extension of the file called `name`.
    pub fn of(name: &OsStr) -> Result<Self> {
        match input::extension(name).as_deref() {
            Some("svg") => Ok(Self::Svg),
            Some("png") => Ok(Self::Png),
            _ => Err(
                Failure::wrong(format!("a chart cannot be written as {}", name.display()))
                    .with_hint("end the name with .svg or .png"),
            ),
        }
    }

    /// Returns the bytes of the file of a `picture`. A caller that needs only SVG asks the picture
    /// for that, and so links no rasteriser.
    pub fn encode(self, picture: Picture, fonts: FontFinder<'_>) -> Result<Vec<u8>> {
        match self {
            Self::Svg => Ok(picture.into_svg().into_bytes()),
            Self::Png => {
                let scale = (f64::from(MAX_SIDE) / picture.height()).min(2.0);
                let typefaces = &mut Typefaces::new(fonts);
                let png = picture.png_with(scale, Backdrop::White, typefaces, UNWATCHED);
                png.map_err(|error| Failure::unmet(error).with_hint("write the chart as .svg"))
            }
        }
    }
}

impl Chart {
    /// Draws the chart.
    pub fn draw(&self) -> Picture {
        let [upper, lower] =
            [results::height, survival::height].map(|height| height(self.systems.len()));
        let (mut canvas, top) = style::page(&self.title, &self.subtitle, upper + lower);
        results::draw(&mut canvas, top, &self.systems);
        survival::draw(&mut canvas, top + upper, &self.systems);
        canvas.finish()
    }
}

#[cfg(test)]
mod tests {
    use tumbledown_request::numbers::MOST_CENTS;

    use super::*;

    fn chart(name: &str, nets: &[(i64, f64)]) -> Chart {
        let system = ChartedSystem {
            name: name.to_owned(),
            figures: vec![("Run out of money".into(), "15.0%".into())],
            nets: nets.to_vec(),
            bankroll: 50_000,
            mean: -1_250.0,
            still_playing: vec![(0, 1.0), (40, 0.5), (80, 0.0)],
        };
        Chart {
            title: "Title".to_owned(),
            subtitle: "Terms".to_owned(),
            systems: vec![system],
        }
    }

    fn svg(chart: &Chart) -> String {
        chart.draw().into_svg()
    }

    #[test]
    fn a_chart_states_each_strategys_figures_as_text() {
        let svg = svg(&chart("a<b&c", &[(-5_000, 0.5), (0, 0.1), (5_000, 0.25)]));
        for words in ["a&lt;b&amp;c", "Run out of money", "15.0%", "+$40"] {
            assert!(svg.contains(&format!(">{words}<")), "no {words}");
        }
    }

    #[test]
    fn a_tail_that_is_left_off_is_named() {
        let nets = [(-1_000, 0.5), (1_000, 0.49), (100_000_000, 0.01)];
        assert!(svg(&chart("fire", &nets)).contains("1.0% above +$10"));
    }

    #[test]
    fn a_spike_is_cut_short_and_states_its_chance() {
        let mut nets: Vec<_> = (-40..0).map(|tens| (tens * 1_000, 0.01)).collect();
        nets.push((10_000, 0.6));
        let svg = svg(&chart("stop-win", &nets));
        assert!(svg.contains(">60.0%<") && svg.contains(">4%<") && !svg.contains(">40%<"));
    }

    #[test]
    fn one_result_or_none_or_the_largest_can_be_drawn() {
        let most = MOST_CENTS as i64;
        for nets in [
            &[][..],
            &[(0, 1.0)],
            &[(7, 1.0)],
            &[(-most, 0.5), (most, 0.5)],
        ] {
            assert!(svg(&chart("edge", nets)).contains(">$0<"), "{nets:?}");
        }
    }

    #[test]
    fn the_extension_picks_the_format_in_any_case() {
        assert_eq!(ChartFormat::of("a.b.PNG".as_ref()), Ok(ChartFormat::Png));
        assert_eq!(
            ChartFormat::of("png".as_ref()).unwrap_err().kind(),
            tumbledown_request::FailureKind::WrongRequest
        );
    }
}
