//! The flags that load the dice.

use std::iter;

use num_integer::gcd;
use tumbledown_craps::{DiceModel, LoadError};
use tumbledown_request::{Failure, Flag, Request, Result, numbers};

/// `--sevens` and `--faces`. With neither, the dice are fair.
#[derive(Clone, Debug, Default)]
pub(crate) struct Loading {
    sevens: Option<(String, DiceModel)>,
    /// The weights of each die that was given, and how they were typed.
    faces: Vec<(String, [u32; 6])>,
}

impl Request for Loading {
    fn flags() -> Vec<Flag<Self>> {
        let flags = [
            Flag::optional(
                "sevens",
                "R",
                "Load the dice so that one roll in R is a 7, from 3 to 36 [default: 6, fair]",
                |typed| Ok((typed.to_owned(), sevens(typed)?)),
                |loading: &mut Self| &mut loading.sevens,
            )
            .conflicting_with(["faces"]),
            Flag::value(
                "faces",
                "W1,..,W6",
                "Load the dice with a weight for each face; give it twice for two different dice",
                |typed| Ok((typed.to_owned(), weights(typed)?)),
                |loading: &mut Self, die| loading.faces.push(die),
            )
            .repeatable(),
        ];
        flags.map(|flag| flag.under("Loaded dice")).into()
    }
}

impl Loading {
    /// Returns how the dice fall.
    pub(crate) fn dice(&self) -> Result<DiceModel> {
        match (&self.sevens, &self.faces[..]) {
            (Some((_, dice)), _) => Ok(dice.clone()),
            (None, []) => Ok(DiceModel::fair()),
            (None, [(_, first @ second)] | [(_, first), (_, second)]) => {
                DiceModel::faces(*first, *second).map_err(Failure::wrong)
            }
            (None, more) => Err(Failure::wrong(format!(
                "--faces is given {} times, and there are two dice",
                more.len()
            ))
            .with_hint("give it once for both dice, or once for each")),
        }
    }

    /// Returns the names and values of the flags that were given.
    pub(super) fn settings(&self) -> impl Iterator<Item = (&'static str, String)> {
        let sevens = (self.sevens.iter()).map(|(typed, _)| ("sevens", typed.clone()));
        sevens.chain(self.faces.iter().map(|(typed, _)| ("faces", typed.clone())))
    }
}

/// Reads `6.3` or `43/7`, as a numerator and a denominator above zero in lowest terms.
fn ratio(typed: &str) -> Result<(i128, i128)> {
    let (above, below) = typed.split_once('/').unwrap_or((typed, "1"));
    let (above, below) = (numbers::small(above)?, numbers::small(below)?);
    if below.0 <= 0 {
        return Err(Failure::wrong("a fraction needs a denominator above zero"));
    }
    let numerator = i128::from(above.0) * i128::from(below.1);
    let denominator = i128::from(above.1) * i128::from(below.0);
    let common = gcd(numerator, denominator);
    Ok((numerator / common, denominator / common))
}

fn too_fine() -> Failure {
    Failure::wrong("it has too many digits").with_hint("round it, or write a fraction such as 43/7")
}

fn sevens(typed: &str) -> Result<DiceModel> {
    let out_of_range = || {
        Failure::wrong(LoadError::Sevens)
            .with_hint("fair dice have 6, and 6.3 is a 7 in every 6.3 rolls")
    };
    let (rolls, sevens) = ratio(typed)?;
    if !(3..=36).contains(&(rolls / sevens)) {
        return Err(out_of_range());
    }
    let [rolls, sevens] = [rolls, sevens].map(|count| u32::try_from(count).map_err(|_| too_fine()));
    DiceModel::sevens(rolls?, sevens?).map_err(|_| out_of_range())
}

/// Reads six weights, and scales them to the smallest whole numbers in the same proportions.
fn weights(typed: &str) -> Result<[u32; 6]> {
    const EXAMPLE: &str =
        "for example, 1,1,1,1,1,1.2 makes the 6 a fifth more likely than the rest";
    let items = typed.split([',', ' ']).filter(|item| !item.is_empty());
    let weights: Vec<(i128, i128)> = items.map(ratio).collect::<Result<_>>()?;
    if weights.len() != 6 {
        let message = format!("a die has six faces, and not {}", weights.len());
        return Err(Failure::wrong(message).with_hint(EXAMPLE));
    }
    if weights.iter().any(|&(numerator, _)| numerator <= 0) {
        return Err(Failure::wrong(LoadError::Weight).with_hint(EXAMPLE));
    }
    let multiple = |so_far: i128, &(_, denominator): &(i128, i128)| {
        so_far.checked_mul(denominator / gcd(so_far, denominator))
    };
    let scale = weights.iter().try_fold(1, multiple).ok_or_else(too_fine)?;
    let whole = (weights.iter()).map(|&(above, below)| above.checked_mul(scale / below));
    let whole: Vec<i128> = whole.collect::<Option<_>>().ok_or_else(too_fine)?;
    let common = whole.iter().copied().fold(0, gcd);
    let mut faces = [0; 6];
    for (face, weight) in iter::zip(&mut faces, whole) {
        *face = u32::try_from(weight / common).map_err(|_| too_fine())?;
    }
    Ok(faces)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn dice(settings: &[(&str, &str)]) -> Result<DiceModel> {
        Loading::read(settings.iter().copied())?.dice()
    }

    #[test]
    fn decimals_and_fractions_load_the_dice_exactly() {
        assert_eq!(
            dice(&[("sevens", "6.3")]).ok(),
            DiceModel::sevens(63, 10).ok()
        );
        assert_eq!(
            dice(&[("sevens", "43/7")]).ok(),
            DiceModel::sevens(43, 7).ok()
        );
        assert_eq!(
            dice(&[("faces", "1, 1, 1, 1, 0.5, 4/3"), ("faces", "5,5,5,5,5,5")]).ok(),
            DiceModel::faces([6, 6, 6, 6, 3, 8], [1; 6]).ok()
        );
    }

    #[test]
    fn equal_weights_and_one_seven_in_six_are_fair_dice() {
        for setting in [("sevens", "6.0"), ("faces", "0.2,0.2,0.2,0.2,0.2,1/5")] {
            assert!(dice(&[setting]).unwrap().is_fair());
        }
    }

    #[test]
    fn dice_that_cannot_be_are_refused() {
        let die = ("faces", "1,1,1,1,1,2");
        for (settings, words) in [
            (&[("sevens", "2.99")][..], "3 to 36"),
            (&[("sevens", "36.01")], "3 to 36"),
            (&[("sevens", "-6")], "3 to 36"),
            (&[("sevens", "6/0")], "denominator"),
            (&[("sevens", "6.12345678901")], "too many digits"),
            (&[("faces", "1,1,1,1,1,0")], "above zero"),
            (&[("faces", "1,1,-1,1,1,1")], "above zero"),
            (&[("faces", "1,1,1,1,1")], "six faces, and not 5"),
            (&[die, die, die], "two dice"),
            (&[die, ("sevens", "7")], "cannot be used with"),
        ] {
            let refusal = dice(settings).unwrap_err().to_string();
            assert!(refusal.contains(words), "{refusal}");
        }
    }
}
