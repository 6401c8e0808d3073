//! Draws a scene with Mesa's llvmpipe, through OpenGL and the library OSMesa.
//!
//! The peer gets every advantage that keeps the picture the same. Its meshes are in vertex buffers,
//! it lights only the vertices, and its smoke is one mesh that is already sorted.

use std::ffi::{CStr, CString};
use std::ptr::{null, null_mut};

use gamelib::three_d::glam::camera::rh::proj::opengl::perspective;
use gamelib::three_d::{Mat3, Mat4, Mesh, Vec3, Vertex, vec3};
use gamelib::{BlendMode, Color, Error, Filter, Result};

use crate::opengl::*;
use crate::scenes::*;
use crate::timing::Contestant;

/// The contestant works only until the next one is made, because each has its own context.
pub fn contestant(scene: &Scene) -> Result<Contestant<'_>> {
    let (gl, mut pixels) = (gl()?, vec![0; WIDTH * HEIGHT]);
    let (mut meshes, mut calls) = (scene.meshes.clone(), scene.calls.clone());
    if !scene.puffs.is_empty() {
        calls.push((meshes.len(), Mat4::IDENTITY));
        meshes.push(sorted_smoke(scene));
    }
    let projection = perspective(FOV_DEGREES.to_radians(), WIDTH as f32 / HEIGHT as f32, NEAR, FAR);
    // SAFETY: the contestant owns `pixels`, and every other pointer is valid during its call.
    unsafe {
        let context = (gl.OSMesaCreateContextExt)(OSMESA_BGRA, 24, 0, 0, null_mut());
        (gl.OSMesaMakeCurrent)(
            context,
            pixels.as_mut_ptr(),
            UNSIGNED_BYTE,
            WIDTH as i32,
            HEIGHT as i32,
        );
        let renderer = (gl.glGetString)(RENDERER);
        if renderer.is_null() || !CStr::from_ptr(renderer).to_bytes().starts_with(b"llvmpipe") {
            return Err(Error::new("OSMesa did not start llvmpipe"));
        }
        (gl.OSMesaPixelStore)(OSMESA_Y_UP, 0);
        set_state(gl, scene);
        let program = use_shaders(gl, scene.mode);
        let [to_clip, to_world] =
            [c"to_clip", c"to_world"].map(|name| (gl.glGetUniformLocation)(program, name.as_ptr()));
        let arrays = Vec::from_iter(meshes.iter().map(|mesh| upload(gl, mesh)));
        if let code @ 1.. = (gl.glGetError)() {
            return Err(Error::new(format!("{}: OpenGL gave the error {code:#X}", scene.name)));
        }
        let has_depth = scene.mode != BlendMode::Alpha;
        Ok(Contestant::new("llvmpipe", pixels, move |_| {
            (gl.glClear)(COLOR_BUFFER_BIT | if has_depth { DEPTH_BUFFER_BIT } else { 0 });
            let mut bound = None;
            for &(mesh, transform) in &calls {
                if bound.replace(mesh) != Some(mesh) {
                    (gl.glBindVertexArray)(arrays[mesh]);
                }
                (gl.glUniformMatrix4fv)(to_clip, 1, 0, &(projection * transform).to_cols_array());
                (gl.glUniformMatrix3fv)(
                    to_world,
                    1,
                    0,
                    &Mat3::from_mat4(transform).to_cols_array(),
                );
                (gl.glDrawElements)(
                    TRIANGLES,
                    3 * meshes[mesh].triangles().len() as i32,
                    UNSIGNED_INT,
                    0,
                );
            }
            (gl.glFinish)();
        }))
    }
}

fn sorted_smoke(scene: &Scene) -> Mesh {
    let mut puffs = scene.puffs.clone();
    puffs.sort_by(|a, b| a.0.z.total_cmp(&b.0.z));
    let corners = |&(center, side): &(Vec3, f32)| {
        [(0.0, 0.0), (0.0, 1.0), (1.0, 1.0), (1.0, 0.0)]
            .map(|(u, v)| Vertex::new(center + vec3(u - 0.5, 0.5 - v, 0.0) * side).uv(u, v))
    };
    let triangles = (0..puffs.len() as u32)
        .flat_map(|puff| [[0, 1, 2], [0, 2, 3]].map(|it| it.map(|n| 4 * puff + n)));
    Mesh::new(Vec::from_iter(puffs.iter().flat_map(corners)), Vec::from_iter(triangles))
        .expect("four corners a puff")
}

unsafe fn set_state(gl: &Gl, scene: &Scene) {
    let features: &[u32] = match scene.mode {
        BlendMode::Alpha => &[BLEND],
        BlendMode::AlphaTest => &[DEPTH_TEST],
        _ => &[DEPTH_TEST, CULL_FACE],
    };
    let linear = u32::from(scene.filter == Filter::Bilinear);
    let [_, red, green, blue] = BACKGROUND.channels().map(|channel| f32::from(channel) / 255.0);
    // SAFETY: a context is current, and each level has as many pixels as OpenGL is told.
    unsafe {
        features.iter().for_each(|&feature| (gl.glEnable)(feature));
        (gl.glBlendFunc)(SRC_ALPHA, ONE_MINUS_SRC_ALPHA);
        (gl.glClearColor)(red, green, blue, 1.0);
        for (level, image) in (0..).zip(&scene.levels) {
            let (side, pixels) = (image.width() as i32, image.pixels().as_ptr());
            (gl.glTexImage2D)(TEXTURE_2D, level, RGBA8, side, side, 0, BGRA, UNSIGNED_BYTE, pixels);
        }
        // Adding 1 gives `LINEAR` and `LINEAR_MIPMAP_NEAREST`.
        (gl.glTexParameteri)(TEXTURE_2D, MAG_FILTER, NEAREST + linear);
        (gl.glTexParameteri)(TEXTURE_2D, MIN_FILTER, NEAREST_MIPMAP_NEAREST + linear);
    }
}

unsafe fn use_shaders(gl: &Gl, mode: BlendMode) -> u32 {
    let vector = |it: Vec3| format!("vec3({:?}, {:?}, {:?})", it.x, it.y, it.z);
    let light = |it: Color| {
        vector((vec3(it.red().into(), it.green().into(), it.blue().into()) / 255.0).powf(2.0))
    };
    let (ambient, sun, to_sun) = (light(AMBIENT), light(SUN), vector(-SUN_DIRECTION.normalize()));
    let (side, cut) = match mode {
        BlendMode::AlphaTest => ("-sign(dot(normal, position))", "if (color.a < 0.5) discard;"),
        _ => ("1.0", ""),
    };
    let vertex = format!(
        "#version 330
        layout(location = 0) in vec3 position;
        layout(location = 1) in vec3 normal;
        layout(location = 2) in vec2 vertex_uv;
        uniform mat4 to_clip;
        uniform mat3 to_world;
        out vec2 uv;
        out vec3 light;
        void main() {{
            gl_Position = to_clip * vec4(position, 1.0);
            uv = vertex_uv;
            float facing = dot(normalize(to_world * normal), {to_sun}) * {side};
            light = sqrt({ambient} + {sun} * max(facing, 0.0));
        }}"
    );
    let fragment = format!(
        "#version 330
        uniform sampler2D picture;
        in vec2 uv;
        in vec3 light;
        out vec4 color;
        void main() {{
            color = texture(picture, uv) * vec4(light, 1.0);
            {cut}
        }}"
    );
    // SAFETY: a context is current, and each source ends with a zero byte.
    unsafe {
        let program = (gl.glCreateProgram)();
        for (kind, source) in [(VERTEX_SHADER, vertex), (FRAGMENT_SHADER, fragment)] {
            let (shader, source) =
                ((gl.glCreateShader)(kind), CString::new(source).expect("no zero byte"));
            (gl.glShaderSource)(shader, 1, &source.as_ptr(), null());
            (gl.glCompileShader)(shader);
            (gl.glAttachShader)(program, shader);
        }
        (gl.glLinkProgram)(program);
        (gl.glUseProgram)(program);
        program
    }
}

/// Copies a mesh into static buffers, and returns its vertex array.
unsafe fn upload(gl: &Gl, mesh: &Mesh) -> u32 {
    let floats = |&Vertex { position: p, normal: n, uv, .. }: &Vertex| {
        [p.x, p.y, p.z, n.x, n.y, n.z, uv.x, uv.y]
    };
    let (vertices, triangles) =
        (Vec::from_iter(mesh.vertices().iter().map(floats)), mesh.triangles());
    let (mut array, mut buffers) = (0, [0; 2]);
    // SAFETY: a context is current, and each pointer comes with the size of its slice.
    unsafe {
        (gl.glGenVertexArrays)(1, &mut array);
        (gl.glBindVertexArray)(array);
        (gl.glGenBuffers)(2, buffers.as_mut_ptr());
        (gl.glBindBuffer)(ARRAY_BUFFER, buffers[0]);
        (gl.glBufferData)(
            ARRAY_BUFFER,
            size_of_val(&*vertices),
            vertices.as_ptr().cast(),
            STATIC_DRAW,
        );
        (gl.glBindBuffer)(ELEMENT_ARRAY_BUFFER, buffers[1]);
        (gl.glBufferData)(
            ELEMENT_ARRAY_BUFFER,
            size_of_val(triangles),
            triangles.as_ptr().cast(),
            STATIC_DRAW,
        );
        for (attribute, count, offset) in [(0, 3, 0), (1, 3, 12), (2, 2, 24)] {
            (gl.glEnableVertexAttribArray)(attribute);
            (gl.glVertexAttribPointer)(attribute, count, FLOAT, 0, 32, offset);
        }
    }
    array
}
