//! The few constants and functions of OpenGL and OSMesa that the benchmark needs.

use std::ffi::{c_char, c_void};
use std::sync::OnceLock;

use gamelib::{Error, Result};
use libloading::Library;

pub const ARRAY_BUFFER: u32 = 0x8892;
pub const BGRA: u32 = 0x80E1;
pub const BLEND: u32 = 0x0BE2;
pub const COLOR_BUFFER_BIT: u32 = 0x4000;
pub const CULL_FACE: u32 = 0x0B44;
pub const DEPTH_BUFFER_BIT: u32 = 0x0100;
pub const DEPTH_TEST: u32 = 0x0B71;
pub const ELEMENT_ARRAY_BUFFER: u32 = 0x8893;
pub const FLOAT: u32 = 0x1406;
pub const FRAGMENT_SHADER: u32 = 0x8B30;
pub const MAG_FILTER: u32 = 0x2800;
pub const MIN_FILTER: u32 = 0x2801;
pub const NEAREST: u32 = 0x2600;
pub const NEAREST_MIPMAP_NEAREST: u32 = 0x2700;
pub const ONE_MINUS_SRC_ALPHA: u32 = 0x0303;
pub const OSMESA_BGRA: u32 = 1;
pub const OSMESA_Y_UP: u32 = 0x11;
pub const RENDERER: u32 = 0x1F01;
pub const RGBA8: u32 = 0x8058;
pub const SRC_ALPHA: u32 = 0x0302;
pub const STATIC_DRAW: u32 = 0x88E4;
pub const TEXTURE_2D: u32 = 0x0DE1;
pub const TRIANGLES: u32 = 4;
pub const UNSIGNED_BYTE: u32 = 0x1401;
pub const UNSIGNED_INT: u32 = 0x1405;
pub const VERTEX_SHADER: u32 = 0x8B31;

type Handle = *mut c_void;

/// Declares the functions that we call, with the signatures of `osmesa.h` and `gl.h`.
macro_rules! functions {
    ($($name:ident($($parameter:ty),*) $(-> $result:ty)?;)*) => {
        #[allow(non_snake_case)]
        pub struct Gl { $(pub $name: unsafe extern "C" fn($($parameter),*) $(-> $result)?,)* }

        fn load() -> Result<Gl, libloading::Error> {
            // SAFETY: the library is never unloaded, and the signatures are those of its headers.
            unsafe {
                let library = Box::leak(Box::new(Library::new("libOSMesa.so.8")?));
                Ok(Gl { $($name: *library.get(stringify!($name))?,)* })
            }
        }
    };
}

functions! {
    OSMesaCreateContextExt(u32, i32, i32, i32, Handle) -> Handle;
    OSMesaMakeCurrent(Handle, *mut u32, u32, i32, i32) -> u8;
    OSMesaPixelStore(u32, i32);
    glGetString(u32) -> *const c_char;
    glGetError() -> u32;
    glEnable(u32);
    glBlendFunc(u32, u32);
    glClearColor(f32, f32, f32, f32);
    glClear(u32);
    glFinish();
    glTexImage2D(u32, i32, u32, i32, i32, i32, u32, u32, *const u32);
    glTexParameteri(u32, u32, u32);
    glCreateShader(u32) -> u32;
    glShaderSource(u32, i32, *const *const c_char, *const i32);
    glCompileShader(u32);
    glCreateProgram() -> u32;
    glAttachShader(u32, u32);
    glLinkProgram(u32);
    glUseProgram(u32);
    glGetUniformLocation(u32, *const c_char) -> i32;
    glUniformMatrix4fv(i32, i32, u8, *const [f32; 16]);
    glUniformMatrix3fv(i32, i32, u8, *const [f32; 9]);
    glGenVertexArrays(i32, *mut u32);
    glBindVertexArray(u32);
    glGenBuffers(i32, *mut u32);
    glBindBuffer(u32, u32);
    glBufferData(u32, usize, *const c_void, u32);
    glEnableVertexAttribArray(u32);
    glVertexAttribPointer(u32, i32, u32, u8, i32, usize);
    glDrawElements(u32, i32, u32, usize);
}

pub fn gl() -> Result<&'static Gl> {
    static GL: OnceLock<Result<Gl>> = OnceLock::new();
    let problem = |cause| Error::new(format!("{cause}: install Debian's package libosmesa6"));
    GL.get_or_init(|| load().map_err(problem)).as_ref().map_err(Error::clone)
}
