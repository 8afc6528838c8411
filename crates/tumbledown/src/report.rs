//! Results laid out for reading.
