//! What follows from the number of hazards.

use super::{
    facts::{Because, Facts, Inference},
    places::PlaceSet,
    reasoner::Reasoner,
};
use crate::Hazard;

/// The most unexplained warnings that are counted with. Leaving one out can only lose a proof.
const MOST_CLAIMS: usize = 12;

/// Warnings that need a hazard each, besides the hazards that are found.
#[derive(Clone, Copy, Default)]
struct HazardClaim {
    warnings: PlaceSet,
    /// The places that hold those hazards between them.
    suspects: PlaceSet,
    /// The places that the warnings could come from, were nothing else known.
    range: PlaceSet,
}

impl Reasoner<'_> {
    /// Returns whether too few monsters are left for two to be among `places`.
    pub(super) fn is_too_few_for(&self, places: PlaceSet) -> bool {
        let elsewhere = self.facts.with(Hazard::Monster) - places;
        self.survey.counts[Hazard::Monster as usize] < elsewhere.len() + 2
    }

    /// Clears the places that no `hazard` is left over for.
    pub(super) fn count(&mut self, hazard: Hazard) -> Result<(), Inference> {
        let (found, cleared) = (self.facts.with(hazard), self.facts.without(hazard));
        let left = i64::from(self.survey.counts[hazard as usize]) - i64::from(found.len());
        let (mut claims, mut count) = ([HazardClaim::default(); MOST_CLAIMS], 0);
        let warnings = self.warnings.iter().filter(|it| it.hazard() == hazard);
        let unexplained = warnings.filter(|it| !it.range().meets(found));
        for (claim, warning) in claims.iter_mut().zip(unexplained) {
            *claim = HazardClaim {
                warnings: warning.at,
                suspects: warning.range() - cleared,
                range: warning.range(),
            };
            count += 1;
        }
        self.combine(hazard, HazardClaim::default(), left, &claims[..count])
    }

    /// Adds to `claim` each of the `others` that shares no suspect with it, and so needs a hazard
    /// of its own out of those that are `left`.
    fn combine(
        &mut self,
        hazard: Hazard,
        claim: HazardClaim,
        left: i64,
        others: &[HazardClaim],
    ) -> Result<(), Inference> {
        if left <= 0 {
            let (because, found) = (
                Because::Count(hazard, claim.warnings),
                self.facts.with(hazard),
            );
            let needs =
                Facts::present(hazard, found) | Facts::absent(hazard, claim.range - claim.suspects);
            if left < 0 {
                return Err(Inference::contradiction(because, needs));
            }
            let spared = self.survey.grid - found - claim.suspects;
            self.infer(because, needs, Facts::absent(hazard, spared));
        }
        for (number, other) in others.iter().enumerate() {
            if !other.suspects.meets(claim.suspects) && (others.len() - number) as i64 >= left {
                let both = HazardClaim {
                    warnings: claim.warnings | other.warnings,
                    suspects: claim.suspects | other.suspects,
                    range: claim.range | other.range,
                };
                self.combine(hazard, both, left - 1, &others[number + 1..])?;
            }
        }
        Ok(())
    }
}
