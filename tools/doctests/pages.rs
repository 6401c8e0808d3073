//! Compiles and runs the Rust blocks of the README and of the pages in `docs/`, as doctests.
//!
//! A block that is marked `rust ignore`, or that is on a page which is not listed here, must be an
//! excerpt of a compiled file. `tests/games/source_tree.rs` checks that.
//!
//! Mark a block that uses `include_bytes!` as `rust standalone_crate`. Otherwise rustdoc cannot
//! merge the blocks into one program, and it must compile every block separately, which is slow.

#![cfg(doctest)]

#[doc = include_str!("../../README.md")]
mod readme {}
#[doc = include_str!("../../docs/architecture.md")]
mod architecture {}
#[doc = include_str!("../../docs/controls.md")]
mod controls {}
#[doc = include_str!("../../docs/dds.md")]
mod dds {}
#[doc = include_str!("../../docs/drawing.md")]
mod drawing {}
#[doc = include_str!("../../docs/exercises.md")]
mod exercises {}
#[doc = include_str!("../../docs/hosting.md")]
mod hosting {}
#[doc = include_str!("../../docs/inspector.md")]
mod inspector {}
#[doc = include_str!("../../docs/kit.md")]
mod kit {}
#[doc = include_str!("../../docs/kit-3d.md")]
mod kit_3d {}
#[doc = include_str!("../../docs/maps.md")]
mod maps {}
#[doc = include_str!("../../docs/media.md")]
mod media {}
#[doc = include_str!("../../docs/performance.md")]
mod performance {}
#[doc = include_str!("../../docs/phones.md")]
mod phones {}
#[doc = include_str!("../../docs/platforms.md")]
mod platforms {}
#[doc = include_str!("../../docs/replays.md")]
mod replays {}
#[doc = include_str!("../../docs/3d.md")]
mod three_d {}
#[doc = include_str!("../../docs/your-own-game.md")]
mod your_own_game {}
