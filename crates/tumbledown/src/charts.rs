//! Charts of what strategies do to a bankroll.
