//! The chances of sixteen neighbouring nets, and the sum that moves them.

use std::array;

use fearless_simd::{f64x4, prelude::*, u64x4};

/// The nets in a block.
pub(super) const WIDTH: usize = 16;

/// Each node keeps its own block and then a copy of the block above it, so that any sixteen
/// neighbouring nets of one state lie side by side.
pub(super) const CELLS_A_NODE: usize = 2 * WIDTH;

pub(super) type Block = [f64; WIDTH];

/// Some of the nets of a block, a bit each, lowest first.
pub(super) type LaneMask = u16;

pub(super) const ALL_LANES: LaneMask = LaneMask::MAX;
pub(super) const EMPTY: Block = [0.0; WIDTH];

/// By four bits: all ones for each bit that is set.
static MASKS: [[u64; 4]; 16] = {
    let mut masks = [[0; 4]; 16];
    let mut place = 0;
    while place < 64 {
        masks[place / 4][place % 4] = ((place as u64 / 4) >> (place % 4) & 1).wrapping_neg();
        place += 1;
    }
    masks
};

/// Sixteen cells that flow into a block, times a weight.
#[derive(Clone, Copy, Debug)]
pub(super) struct Flow {
    pub(super) weight: f64,
    /// Where the cells start.
    pub(super) offset: u32,
    /// The lanes that do flow. The other cells may hold anything.
    pub(super) lanes: LaneMask,
}

/// Returns the sixteen cells from `offset` on.
#[inline(always)]
pub(super) fn at(cells: &[f64], offset: usize) -> &Block {
    cells[offset..offset + WIDTH].as_array().unwrap_or(&EMPTY)
}

/// Returns `block` with nothing outside `lanes`.
#[inline(always)]
pub(super) fn only(block: &Block, lanes: LaneMask) -> Block {
    let mut kept = EMPTY;
    for quarter in 0..4 {
        let mask = &MASKS[usize::from(lanes >> (4 * quarter) & 15)];
        for lane in 0..4 {
            let cell = block[4 * quarter + lane];
            kept[4 * quarter + lane] = f64::from_bits(cell.to_bits() & mask[lane]);
        }
    }
    kept
}

/// A block in vectors. Their width is fixed, so that sums are the same on every machine.
pub(super) type Quarters<S> = [f64x4<S>; 4];

#[inline(always)]
pub(super) fn quarters<S: Simd>(simd: S, block: &Block) -> Quarters<S> {
    let (cells, _) = block.as_chunks::<4>();
    [
        f64x4::load_array_ref(simd, &cells[0]),
        f64x4::load_array_ref(simd, &cells[1]),
        f64x4::load_array_ref(simd, &cells[2]),
        f64x4::load_array_ref(simd, &cells[3]),
    ]
}

/// Does to vectors what [`only`] does to a block.
#[inline(always)]
pub(super) fn only_in<S: Simd>(simd: S, mut block: Quarters<S>, lanes: LaneMask) -> Quarters<S> {
    for (quarter, cells) in block.iter_mut().enumerate() {
        let mask = u64x4::load_array_ref(simd, &MASKS[usize::from(lanes >> (4 * quarter) & 15)]);
        *cells = f64x4::from_bits(cells.to_bits() & mask);
    }
    block
}

/// Does in vectors what [`gather`] does.
#[inline(always)]
pub(super) fn gather_in<S: Simd>(
    simd: S,
    mut sum: Quarters<S>,
    edges: &[Flow],
    cells: &[f64],
) -> Quarters<S> {
    for edge in edges {
        let mut block = quarters(simd, at(cells, edge.offset as usize));
        if edge.lanes != ALL_LANES {
            block = only_in(simd, block, edge.lanes);
        }
        for quarter in 0..4 {
            sum[quarter] += block[quarter] * edge.weight;
        }
    }
    sum
}

/// Returns `sum` with everything that flows along `edges` added.
pub(super) fn gather(mut sum: Block, edges: &[Flow], cells: &[f64]) -> Block {
    for edge in edges {
        let block = only(at(cells, edge.offset as usize), edge.lanes);
        for lane in 0..WIDTH {
            sum[lane] += edge.weight * block[lane];
        }
    }
    sum
}

/// Adds up a block, in an order that suits vectors and is the same on every machine.
#[inline(always)]
pub(super) fn total(block: &Block) -> f64 {
    let [a, b, c, d]: [f64; 4] = array::from_fn(|lane| {
        (block[lane] + block[lane + 4]) + (block[lane + 8] + block[lane + 12])
    });
    (a + c) + (b + d)
}

/// Returns the lanes whose cells pass `test`.
#[inline]
pub(super) fn lanes_where(block: &Block, test: impl Fn(f64) -> bool) -> LaneMask {
    (0..WIDTH).fold(0, |lanes, lane| {
        lanes | LaneMask::from(test(block[lane])) << lane
    })
}
