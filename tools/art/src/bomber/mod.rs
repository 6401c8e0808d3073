//! Dynamoles: the ground of its four lands, and all that stands on it.

mod champion;
mod figures;
mod things;
mod tiles;

use crate::paint::{sheet, with_fewer_shades};

const CELL: usize = 48;

pub fn pictures() -> crate::Pictures {
    let sprites = [figures::moles(), figures::pests(), things::all()].concat();
    vec![
        ("lands", with_fewer_shades(&sheet(&tiles::all(), 6))),
        ("figures", with_fewer_shades(&sheet(&sprites, 8))),
        ("champion", sheet(&champion::pictures(), 2)),
    ]
}
