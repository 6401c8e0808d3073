//! The picture converters.
