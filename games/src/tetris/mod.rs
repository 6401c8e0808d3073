//! Tetris, by today's rules or the classic ones.

pub mod rules;
