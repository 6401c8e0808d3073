//! The choice between speed and quality.

/// How much time the block encoders spend on quality.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
#[non_exhaustive]
pub enum Quality {
    /// The fastest setting, for previews
    Fast,
    /// The setting for finished textures
    #[default]
    Normal,
    /// Slightly better than normal, and several times slower
    Best,
}
