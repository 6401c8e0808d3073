//! The first step of every drawing call: record it for the inspector, and choose who draws it.
//!
//! These are macros because each call has arguments of its own, and the inspector shows their names.

/// Records the call `name(arguments)`. Then it runs `plain::name` if `GAMELIB_SIMD=plain` is set,
/// and `fast` if it is not set. A part of a larger call is `unrecorded`.
macro_rules! dispatch {
    (unrecorded $canvas:ident, $name:ident($($argument:ident),+), $fast:expr) => {
        match $canvas.plain_surface() {
            Some(surface) => plain::$name(surface, $($argument.into()),+),
            None => $fast,
        }
    };
    ($canvas:ident, $name:ident($($argument:ident),+), $fast:expr) => {{
        $crate::raster::record!($canvas, $name($($argument),+));
        $crate::raster::dispatch!(unrecorded $canvas, $name($($argument),+), $fast)
    }};
}

/// Gives a call and its arguments to the inspector, so that the inspector can make the call again.
macro_rules! record {
    ($canvas:ident, $name:ident($($argument:ident),+)) => {
        if $canvas.is_traced() {
            use $crate::raster::{Argument, Canvas, StoredArgument};
            $canvas.record_call(
                stringify!($name),
                move |storage| ($($argument.store(storage),)+),
                |($($argument,)+), pictures, target| {
                    Canvas::for_redraw(target).$name($($argument.restore(pictures)),+)
                },
                |($($argument,)+), pictures| {
                    vec![$((stringify!($argument), $argument.info(pictures))),+]
                },
            );
        }
    };
}

pub(crate) use {dispatch, record};
