//! The limits on the size of a model.
//!
//! A small file can ask for much memory, for example by using one mesh a million times. So the
//! readers count what a file asks for before they do the work.

use crate::error::{Error, Result};

#[derive(Clone, Copy)]
pub enum Limit {
    Bytes,
    Files,
    EmbeddedPictureBytes,
    Pixels,
    JsonValues,
    Nodes,
    Joints,
    Instances,
    Materials,
    Vertices,
    Triangles,
    FaceCorners,
    KeyNumbers,
}

impl Limit {
    pub const MOST_BYTES: u64 = 1 << 30;

    /// It is an error if `amount` is above the limit.
    pub fn check(self, amount: u64) -> Result<()> {
        let (most, things) = match self {
            Self::Bytes => (Self::MOST_BYTES, "bytes in its files"),
            Self::Files => (10_000, "files"),
            Self::EmbeddedPictureBytes => (Self::MOST_BYTES, "bytes in its pictures"),
            Self::Pixels => (300_000_000, "pixels in its textures"),
            Self::JsonValues => (10_000_000, "values in its JSON"),
            Self::Nodes => (500_000, "nodes"),
            Self::Joints => (1_000_000, "joints in its skins"),
            Self::Instances => (1_000_000, "meshes"),
            Self::Materials => (100_000, "materials"),
            Self::Vertices => (30_000_000, "vertices"),
            Self::Triangles => (20_000_000, "triangles"),
            Self::FaceCorners => (10_000, "corners in one face"),
            Self::KeyNumbers => (100_000_000, "numbers in its animation keys"),
        };
        if amount <= most {
            return Ok(());
        }
        let problem = format!("the model has more than {most} {things}, which is the limit");
        Err(Error::new(format!("{problem}: simplify it, or split it into several models")))
    }
}

/// How much of each limit a model has used so far.
#[derive(Default)]
pub struct Totals {
    amounts: [u64; Limit::KeyNumbers as usize + 1],
    exceeded: Option<Error>,
}

impl Totals {
    /// Counts `amount` toward a limit. After one limit is exceeded, every call is an error.
    pub fn add(&mut self, limit: Limit, amount: u64) -> Result<()> {
        self.check()?;
        let total = &mut self.amounts[limit as usize];
        *total = total.saturating_add(amount);
        self.exceeded = limit.check(*total).err();
        self.check()
    }

    /// It is an error if any limit has been exceeded.
    pub fn check(&self) -> Result<()> {
        self.exceeded.clone().map_or(Ok(()), Err)
    }
}
