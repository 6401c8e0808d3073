//! asteroids
