//! Tests the 3D renderer against a ray tracer and against equations.
//!
//! The tests use the fastest kernels. One test runs all the other tests again with the plain loops.

mod against_ray_tracer;
mod cameras;
mod canvases;
#[path = "../common/dds_file.rs"]
mod dds_file;
mod lighting;
mod ray_tracer;
mod shapes;
mod support;
mod textures;
mod triangles;
mod vector;

use std::env;
use std::process::Command;

use gamelib::three_d::thread_count;

/// Runs some tests of this program again, with an environment variable. Returns their output.
fn run_again(variable: &str, value: &str, arguments: &[&str]) -> String {
    let mut command = Command::new(env::current_exe().unwrap());
    let output = command.env(variable, value).args(arguments).output().unwrap();
    let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(output.status.success(), "with {variable}={value}:\n{text}");
    text
}

#[test]
fn the_plain_version_passes_the_same_tests() {
    if env::var("GAMELIB_SIMD").as_deref() == Ok("plain") {
        assert_eq!(gamelib::kernel_set().unwrap(), "plain");
    } else {
        let output = run_again("GAMELIB_SIMD", "plain", &[]);
        assert!(output.contains("the_plain_version_passes_the_same_tests ... ok"), "{output}");
    }
}

#[test]
fn gamelib_threads_sets_the_number_of_threads() {
    let Ok(value) = env::var("GAMELIB_THREADS") else {
        assert_eq!(thread_count().unwrap(), std::thread::available_parallelism().unwrap().get());
        for value in ["1", "3", "0", "257", "many"] {
            let output = run_again("GAMELIB_THREADS", value, &["gamelib_threads_sets"]);
            assert!(output.contains("1 passed"), "{output}");
        }
        return;
    };
    let expected = value.parse().ok().filter(|count| (1..=256).contains(count));
    match thread_count() {
        Ok(count) => assert_eq!(Some(count), expected),
        Err(error) => {
            assert_eq!(expected, None);
            assert!(error.to_string().contains(&format!("GAMELIB_THREADS is `{value}`")));
        }
    }
    // Only a game refuses to start with a wrong value. A canvas draws with one thread.
    canvases::assert_drawing_threads(None, expected.unwrap_or(1));
}
