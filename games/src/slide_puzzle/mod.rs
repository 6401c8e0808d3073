//! slide-puzzle
