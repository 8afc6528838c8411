//! A number for each of several neighbouring amounts of cash.

use std::ops::{Add, Mul, Sub};

use fearless_simd::{f64x8, prelude::*};

pub(super) const LANES: usize = 8 * VECTORS;
const VECTORS: usize = 4;

#[derive(Clone, Copy)]
pub(super) struct CashLanes<S: Simd>([f64x8<S>; VECTORS]);

impl<S: Simd> CashLanes<S> {
    /// Takes the first of `numbers`.
    #[inline(always)]
    pub(super) fn new(simd: S, numbers: &[f64]) -> Self {
        let mut vectors = [f64x8::splat(simd, 0.0); VECTORS];
        for (vector, numbers) in vectors.iter_mut().zip(numbers[..LANES].as_chunks().0) {
            *vector = f64x8::load_array_ref(simd, numbers);
        }
        Self(vectors)
    }

    #[inline(always)]
    pub(super) fn to_array(self) -> [f64; LANES] {
        let mut numbers = [0.0; LANES];
        for (vector, numbers) in self.0.into_iter().zip(numbers.as_chunks_mut().0) {
            vector.store_array(numbers);
        }
        numbers
    }

    #[inline(always)]
    pub(super) fn any_over(self, other: Self) -> bool {
        let mut over = self.0[0].simd_gt(other.0[0]);
        for place in 1..VECTORS {
            over |= self.0[place].simd_gt(other.0[place]);
        }
        over.any_true()
    }

    #[inline(always)]
    pub(super) fn splat(simd: S, number: f64) -> Self {
        Self([f64x8::splat(simd, number); VECTORS])
    }
}

/// Defines a method that works lane by lane.
macro_rules! by_lane {
    ($visibility:vis $method:ident) => {
        #[inline(always)]
        $visibility fn $method(mut self, other: Self) -> Self {
            for place in 0..VECTORS {
                self.0[place] = self.0[place].$method(other.0[place]);
            }
            self
        }
    };
}

impl<S: Simd> CashLanes<S> {
    by_lane!(pub(super) min);
    by_lane!(pub(super) max);
}

impl<S: Simd> Add for CashLanes<S> {
    type Output = Self;
    by_lane!(add);
}

impl<S: Simd> Sub for CashLanes<S> {
    type Output = Self;
    by_lane!(sub);
}

impl<S: Simd> Mul<f64> for CashLanes<S> {
    type Output = Self;

    #[inline(always)]
    fn mul(mut self, times: f64) -> Self {
        for vector in &mut self.0 {
            *vector *= times;
        }
        self
    }
}
