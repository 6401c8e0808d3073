//! Converts pictures to DDS.

fn main() -> std::process::ExitCode {
    gamelib_tools::commands::png2dds()
}
