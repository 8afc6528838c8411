//! Numbering the rooms as a party would come to them.

use std::collections::VecDeque;

use crate::{floor::Floor, room::LinkKind};

impl Floor {
    /// Numbers the rooms from the way in. Each side way is finished before the way on is taken, so a
    /// key comes before its lock, and the end as late as it can.
    pub(crate) fn number_as_explored(&mut self) {
        self.survey();
        let [start, end] = [Some(self.start), self.end]
            .map(|spot| spot.and_then(|spot| self.room_index(spot)).unwrap_or(0));
        let [plain, secret] = [false, true]
            .map(|is_secret| self.links(|passage| (passage.kind == LinkKind::Secret) == is_secret));

        // The tree of first arrivals goes through the end, or a secret door, only where it must.
        let mut parents = vec![None; self.rooms.len()];
        let mut children = vec![Vec::new(); self.rooms.len()];
        let mut waiting = [
            VecDeque::from([(start, start)]),
            VecDeque::new(),
            VecDeque::new(),
        ];
        while let Some((parent, room)) = waiting.iter_mut().find_map(VecDeque::pop_front) {
            if parents[room].is_none() {
                parents[room] = Some(parent);
                children[parent].extend((room != start).then_some(room));
                waiting[if room == end { 2 } else { 0 }]
                    .extend(plain[room].iter().map(|&next| (room, next)));
                waiting[1 + usize::from(room == end)]
                    .extend(secret[room].iter().map(|&next| (room, next)));
            }
        }
        let mut leads_on = vec![false; self.rooms.len()];
        let way_back =
            std::iter::successors(Some(end), |&room| parents[room].filter(|_| room != start));
        way_back.for_each(|room| leads_on[room] = true);

        let (mut order, mut next) = (Vec::new(), vec![start]);
        while let Some(room) = next.pop() {
            order.push(room);
            children[room].sort_by_key(|&child| leads_on[child]);
            next.extend(children[room].iter().rev());
        }
        self.renumber(&order);
        self.survey();
    }
}
