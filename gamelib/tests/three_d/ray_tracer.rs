//! A ray tracer. It shares no code with the renderer, and it has no projection matrix, no clipping,
//! no depth buffer and no shadow map.

use std::ops::Range;

use gamelib::three_d::{Mat3, Mat4, Mesh, Vec3, Wrap};
use gamelib::{BlendMode, Color, Filter, Image};

use crate::support::{BACKGROUND, SCREEN};
use crate::vector::Vector;

#[derive(Clone, Copy)]
pub enum Lens {
    Perspective { degrees: f32 },
    Orthographic { height: f32 },
}

pub struct Camera {
    pub eye: Vec3,
    pub target: Vec3,
    pub up: Vec3,
    pub lens: Lens,
    pub range: Range<f32>,
}

/// A ray from the camera goes one unit forward for each `direction`.
#[derive(Clone, Copy)]
struct Ray {
    origin: Vector,
    direction: Vector,
}

impl Camera {
    /// Returns the directions right, up and forward.
    pub fn axes(&self) -> [Vector; 3] {
        let forward = (Vector::from(self.target) - self.eye.into()).unit();
        let right = forward.cross(self.up.into()).unit();
        [right, right.cross(forward), forward]
    }

    fn ray(&self, x: f64, y: f64) -> Ray {
        let (width, height) = (f64::from(SCREEN.width), f64::from(SCREEN.height));
        let ([right, up, forward], eye) = (self.axes(), Vector::from(self.eye));
        let aside = (right * (x - width / 2.0) + up * (height / 2.0 - y)) * (1.0 / height);
        match self.lens {
            Lens::Perspective { degrees } => {
                let height = 2.0 * (f64::from(degrees).to_radians() / 2.0).tan();
                Ray { origin: eye, direction: forward + aside * height }
            }
            Lens::Orthographic { height } => {
                Ray { origin: eye + aside * f64::from(height), direction: forward }
            }
        }
    }
}

#[derive(Clone)]
pub struct Texture {
    pub levels: Vec<Image>,
    pub filter: Filter,
    pub wrap: [Wrap; 2],
}

/// Returns the column or the row that a texture shows at `index`, as OpenGL defines it.
pub fn wrapped(index: i32, length: usize, wrap: Wrap) -> i32 {
    let length = length as i32;
    match wrap {
        Wrap::Clamp => index.clamp(0, length - 1),
        Wrap::Mirror if index.div_euclid(length) % 2 != 0 => length - 1 - index.rem_euclid(length),
        _ => index.rem_euclid(length),
    }
}

impl Texture {
    /// Returns the colour and the alpha. One pixel is `step` texels of level 0 long.
    fn sample(&self, uv: Vector, step: f64) -> (Vector, f64) {
        let image = &self.levels[(step.log2().round() as usize).min(self.levels.len() - 1)];
        let (x, y) = (uv.0[0] * image.width() as f64, uv.0[1] * image.height() as f64);
        let weights = |position: f64| match self.filter {
            Filter::Nearest => [(position.floor(), 1.0), (0.0, 0.0)],
            _ => [-0.5, 0.5]
                .map(|side| (position + side).floor())
                .map(|texel| (texel, 1.0 - (texel + 0.5 - position).abs())),
        };
        let (mut color, mut alpha) = (Vector::default(), 0.0);
        for (row, row_weight) in weights(y) {
            for (column, column_weight) in weights(x) {
                let column = wrapped(column as i32, image.width(), self.wrap[0]);
                let row = wrapped(row as i32, image.height(), self.wrap[1]);
                let texel = image.pixel((column, row)).unwrap();
                color = color + Vector::from(texel) * (row_weight * column_weight);
                alpha += f64::from(texel.alpha()) / 255.0 * row_weight * column_weight;
            }
        }
        (color, alpha)
    }
}

#[derive(Clone)]
pub struct Surface {
    pub color: Color,
    pub texture: Option<Texture>,
    pub mode: BlendMode,
    pub is_two_sided: bool,
    pub is_lit: bool,
    pub highlight: f32,
    pub shininess: f32,
    pub glow: Color,
}

impl Surface {
    fn is_translucent(&self) -> bool {
        matches!(self.mode, BlendMode::Alpha | BlendMode::Additive)
    }
}

/// The corners are in the coordinates of the world.
struct Triangle {
    positions: [Vector; 3],
    normals: [Vector; 3],
    uvs: [Vector; 3],
    colors: [Vector; 3],
    /// This direction points out of the front. Its length is twice the area.
    front: Vector,
}

impl Triangle {
    /// Returns where a ray meets the plane of the triangle, as a number of the ray's directions.
    fn distance(&self, ray: Ray) -> f64 {
        (self.positions[0] - ray.origin).dot(self.front) / ray.direction.dot(self.front)
    }

    /// Returns the barycentric coordinates of the point where a ray meets the plane.
    fn shares(&self, ray: Ray) -> [f64; 3] {
        let [a, b, c] = self.positions.map(|corner| corner - ray.origin);
        let volumes = [b.cross(c), c.cross(a), a.cross(b)].map(|it| it.dot(ray.direction));
        let total: f64 = volumes.iter().sum();
        volumes.map(|volume| volume / total)
    }
}

fn mix([a, b, c]: [Vector; 3], shares: [f64; 3]) -> Vector {
    a * shares[0] + b * shares[1] + c * shares[2]
}

pub struct Object {
    triangles: Vec<Triangle>,
    surface: Surface,
    /// The centre and the radius of a ball around the object.
    bounds: (Vector, f64),
}

impl Object {
    pub fn new(mesh: &Mesh, transform: Mat4, surface: Surface) -> Self {
        let for_normals = Mat3::from_mat4(transform).inverse().transpose();
        let handedness = f64::from(transform.determinant().signum());
        let triangles = Vec::from_iter(mesh.triangles().iter().map(|indices| {
            let corners = indices.map(|index| mesh.vertices()[index as usize]);
            let [a, b, c] = corners.map(|it| Vector::from(transform.transform_point3(it.position)));
            Triangle {
                positions: [a, b, c],
                normals: corners.map(|it| Vector::from(for_normals * it.normal).unit()),
                uvs: corners.map(|it| Vector([it.uv.x.into(), it.uv.y.into(), 0.0])),
                colors: corners.map(|it| it.color.into()),
                front: (b - a).cross(c - a) * handedness,
            }
        }));
        let center = Vector::from(transform.w_axis.truncate());
        let corners = triangles.iter().flat_map(|it| it.positions);
        let radius = corners.map(|it| (it - center).length()).fold(0.0, f64::max);
        Self { triangles, surface, bounds: (center, radius) }
    }

    fn hits(&self, ray: Ray) -> impl Iterator<Item = (f64, &Triangle, &Surface)> {
        let (center, radius) = self.bounds;
        let is_near = (center - ray.origin).cross(ray.direction.unit()).length() <= radius;
        let candidates = if is_near { &self.triangles[..] } else { &[] };
        let is_hit = move |it: &&Triangle| it.shares(ray).iter().all(|&share| share >= 0.0);
        candidates.iter().filter(is_hit).map(move |it| (it.distance(ray), it, &self.surface))
    }
}

pub struct Lamp {
    pub position: Vec3,
    pub color: Color,
    pub range: f32,
    pub brightness: f32,
}

pub struct World {
    pub camera: Camera,
    pub objects: Vec<Object>,
    pub ambient: Color,
    pub sun: Color,
    pub to_sun: Vec3,
    pub has_shadows: bool,
    pub lamps: Vec<Lamp>,
    pub fog: Option<(Color, Range<f32>)>,
}

/// Small changes of a ray. If they change its colour, the ray is close to an edge.
#[derive(Clone, Copy, Default)]
pub struct Jitter {
    /// This is added to the position on the screen.
    pub pixels: [f64; 2],
    /// The step that chooses the mip level grows by this share.
    pub mip_step: f64,
    /// The ray to the sun starts this far above the surface, and this far to two sides. It
    /// ignores the things that are nearer than its height above the surface.
    pub shadow: [f64; 3],
    /// This is added to the power in the equation of a highlight.
    pub highlight: f64,
}

/// The light of a colour is its square.
fn light_of(color: Vector) -> Vector {
    color * color
}

impl World {
    /// Returns the colour at a position on the screen.
    pub fn trace(&self, x: f64, y: f64, jitter: Jitter) -> Vector {
        let (x, y) = (x + jitter.pixels[0], y + jitter.pixels[1]);
        let (ray, range) = (self.camera.ray(x, y), &self.camera.range);
        let mut hits = Vec::from_iter(self.objects.iter().flat_map(|it| it.hits(ray)));
        hits.retain(|(distance, triangle, surface)| {
            let is_front = triangle.front.dot(ray.direction) < 0.0;
            range.contains(&(*distance as f32)) && (is_front || surface.is_two_sided)
        });
        hits.sort_by(|a, b| b.0.total_cmp(&a.0));

        let mut behind = Vector::from(BACKGROUND);
        for (distance, triangle, surface) in hits {
            let (mut color, alpha) = self.base_color(triangle, surface, x, y, jitter);
            if surface.is_lit {
                color = self.lit(color, triangle, surface, ray, jitter);
            }
            if let Some((fog, range)) = &self.fog {
                let from_eye = ray.origin + ray.direction * distance - self.camera.eye.into();
                let share = (from_eye.length() as f32 - range.start) / (range.end - range.start);
                let fog = if surface.mode == BlendMode::Additive { Color::BLACK } else { *fog };
                color = color + (Vector::from(fog) - color) * f64::from(share.clamp(0.0, 1.0));
            }
            let color = color.map(|it| it.min(1.0));
            behind = match surface.mode {
                BlendMode::Alpha => color * alpha + behind * (1.0 - alpha),
                BlendMode::Additive => (behind + color * alpha).map(|it| it.min(1.0)),
                BlendMode::AlphaTest if alpha < 0.5 => behind,
                _ => color,
            };
        }
        behind
    }

    fn base_color(
        &self,
        triangle: &Triangle,
        surface: &Surface,
        x: f64,
        y: f64,
        jitter: Jitter,
    ) -> (Vector, f64) {
        let shares = |x, y| triangle.shares(self.camera.ray(x, y));
        let color = Vector::from(surface.color) * mix(triangle.colors, shares(x, y));
        let alpha = f64::from(surface.color.alpha()) / 255.0;
        let Some(texture) = &surface.texture else { return (color, alpha) };

        let size =
            Vector([texture.levels[0].width(), texture.levels[0].height(), 0].map(|it| it as f64));
        let uv = mix(triangle.uvs, shares(x, y));
        let step_to = |x, y| ((mix(triangle.uvs, shares(x, y)) - uv) * size).length() / 1e-4;
        let step = step_to(x + 1e-4, y).max(step_to(x, y + 1e-4));
        let (texel, texel_alpha) = texture.sample(uv, step * (1.0 + jitter.mip_step));
        (color * texel, alpha * texel_alpha)
    }

    fn lit(
        &self,
        color: Vector,
        triangle: &Triangle,
        surface: &Surface,
        ray: Ray,
        jitter: Jitter,
    ) -> Vector {
        let side = -triangle.front.dot(ray.direction).signum();
        let point = ray.origin + ray.direction * triangle.distance(ray);
        let mixed_normal = mix(triangle.normals, triangle.shares(ray)) * side;
        let (normal, to_sun) = (mixed_normal.unit(), Vector::from(self.to_sun).unit());

        // The sun's cosine is interpolated between the vertices, which is called Gouraud shading.
        let mut sunlight = light_of(self.sun.into()) * mixed_normal.dot(to_sun).max(0.0);
        if self.has_shadows && self.is_in_shadow(point, triangle.front.unit() * side, jitter) {
            sunlight = Vector::default();
        }
        let lamps = self.lamps.iter().map(|lamp| {
            let to_lamp = Vector::from(lamp.position) - point;
            let fading = (1.0 - (to_lamp.length() / f64::from(lamp.range)).powi(2)).max(0.0);
            let amount = f64::from(lamp.brightness) * fading * fading;
            let cosine = normal.dot(to_lamp.unit()).max(0.0);
            (light_of(lamp.color.into()) * (amount * cosine), to_lamp.unit())
        });

        let mut total =
            light_of(color) * light_of(self.ambient.into()) + light_of(surface.glow.into());
        for (light, to_light) in lamps.chain([(sunlight, to_sun)]) {
            let halfway = (to_light - ray.direction.unit()).unit();
            let power = normal.dot(halfway).max(0.0).powf(surface.shininess.into());
            let highlight = (power + jitter.highlight).max(0.0) * f64::from(surface.highlight);
            total = total + light * light_of(color) + light * highlight;
        }
        total.map(f64::sqrt)
    }

    fn is_in_shadow(&self, point: Vector, normal: Vector, jitter: Jitter) -> bool {
        let (to_sun, [above, first, second]) = (Vector::from(self.to_sun).unit(), jitter.shadow);
        let aside = to_sun.cross(Vec3::X.into()).unit();
        let origin = point + normal * (above + 1e-6) + aside * first + aside.cross(to_sun) * second;
        let solid = self.objects.iter().filter(|it| !it.surface.is_translucent());
        solid.flat_map(|it| it.hits(Ray { origin, direction: to_sun })).any(|hit| hit.0 > above)
    }
}
