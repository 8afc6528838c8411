//! A trip: days of sessions, all paid for from one wallet.

mod exact;
mod itinerary;
mod request;
mod simulation;
mod summary;

pub use itinerary::{Itinerary, MAX_DAYS, MAX_PER_DAY};
pub use request::{MAX_TRIPS, Trip};
pub use summary::TripSummary;
