//! worm
