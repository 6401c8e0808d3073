//! The choice between speed and quality.

/// How hard the block encoders try.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
#[non_exhaustive]
pub enum Quality {
    /// For a quick look
    Fast,
    /// For use
    #[default]
    Normal,
    /// A little better, and several times slower
    Best,
}
