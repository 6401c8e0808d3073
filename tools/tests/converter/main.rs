//! Runs `png2dds`, `dds2png` and `ddsinfo` as a user would.

mod colors;
mod common;
mod dds_input;
mod files;
mod formats;
mod hdr;
mod pictures;
mod round_trip;
mod testdata;
mod tga_and_tiff;
