//! Converts DDS files to PNG and other pictures.

fn main() -> std::process::ExitCode {
    gamelib_tools::commands::dds2png()
}
