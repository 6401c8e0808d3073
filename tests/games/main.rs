//! Tests of the real binaries. They form one program, which builds faster than many small ones.

mod alike;
mod asteroids;
mod bomber;
mod captured_mouse;
mod circles;
mod desktop_input;
mod every_game;
mod framework_options;
mod imports;
mod inspector;
mod ladder;
mod music;
mod nothing_lost;
mod phone;
mod rebinding;
mod released;
mod saves_and_outputs;
mod slide_puzzle;
mod sokoban;
mod sokoban_levels;
mod source_tree;
mod support;
mod tetris;
mod window;
mod wine;
mod worm;
