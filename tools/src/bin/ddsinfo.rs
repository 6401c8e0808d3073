//! Describes DDS files.

fn main() -> std::process::ExitCode {
    gamelib_tools::commands::ddsinfo()
}
