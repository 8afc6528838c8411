//! Lists of whole numbers, each kept once and in little memory.

use std::{hash::BuildHasher, iter};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::turns::Id;

/// Numbers lists in the order in which they are first seen. A small number takes one byte.
#[derive(Default)]
pub(super) struct Interner {
    /// Each list's hash and id.
    table: HashTable<(u32, Id)>,
    packed: Vec<u8>,
    /// By id: where its bytes end.
    ends: Vec<u32>,
    /// The list that was last looked for, packed.
    sought: Vec<u8>,
}

impl Interner {
    pub(super) fn len(&self) -> usize {
        self.ends.len()
    }

    /// Returns about how much memory is in use.
    pub(super) fn bytes(&self) -> usize {
        self.packed.len() + 24 * self.len()
    }

    pub(super) fn find(&mut self, words: &[i64]) -> Option<Id> {
        self.seek(words).ok()
    }

    /// Returns the id of `words`, and whether it is new.
    pub(super) fn intern(&mut self, words: &[i64]) -> (Id, bool) {
        let hash = match self.seek(words) {
            Ok(id) => return (id, false),
            Err(hash) => hash,
        };
        let id = self.len() as Id;
        self.packed.extend(&self.sought);
        self.ends.push(self.packed.len() as u32);
        self.table
            .insert_unique(spread(hash), (hash, id), |&(hash, _)| spread(hash));
        (id, true)
    }

    pub(super) fn words(&self, id: Id) -> impl Iterator<Item = i64> {
        let mut bytes = self.packed(id).iter();
        iter::from_fn(move || {
            let (mut folded, mut shift) = (0, 0);
            loop {
                let byte = bytes.next()?;
                folded |= u64::from(byte & 127) << shift;
                if *byte < 128 {
                    return Some((folded >> 1) as i64 ^ -((folded & 1) as i64));
                }
                shift += 7;
            }
        })
    }

    fn packed(&self, id: Id) -> &[u8] {
        let start = id
            .checked_sub(1)
            .map_or(0, |earlier| self.ends[earlier as usize]);
        &self.packed[start as usize..self.ends[id as usize] as usize]
    }

    /// Returns the id of `words`, or else their hash.
    fn seek(&mut self, words: &[i64]) -> Result<Id, u32> {
        self.sought.clear();
        for word in words {
            // The sign goes in the lowest bit, and then each byte takes seven.
            let mut folded = (word << 1 ^ word >> 63) as u64;
            while folded >= 128 {
                self.sought.push(folded as u8 | 128);
                folded >>= 7;
            }
            self.sought.push(folded as u8);
        }
        let hash = FxBuildHasher.hash_one(&self.sought) as u32;
        let is_it = |&(known, id): &(u32, Id)| known == hash && self.packed(id) == self.sought;
        self.table
            .find(spread(hash), is_it)
            .map(|&(_, id)| id)
            .ok_or(hash)
    }
}

/// The table looks at both ends of a 64-bit hash.
fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}
