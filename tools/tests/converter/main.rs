//! `png2dds`, `dds2png` and `ddsinfo`, as a user runs them.

mod common;
mod files;
mod formats;
mod pictures;
mod round_trip;
mod testdata;
