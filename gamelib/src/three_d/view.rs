//! The first stage. It looks at a scene through a camera, and lists the meshes to draw.
//!
//! It turns billboards and lines into meshes, leaves out the meshes that the camera cannot see, and
//! sorts the translucent meshes. The plain version and the fast version both start with this list.

use std::sync::LazyLock;

use glam::{Mat4, Vec3};

use super::camera::Camera3d;
use super::lights::{Fog, Shadows};
use super::material::Material;
use super::mesh::{Deformation, Mesh, Vertex};
use super::placement::Placement;
use super::scene::{Billboard, Object, Scene3d, Shape};
use crate::math::{self, Point, Vec2};

static SQUARE: LazyLock<Mesh> = LazyLock::new(|| Mesh::plane(1.0, 1.0));
/// A matrix can move these four corners to any four points, so this mesh can become any quad.
static QUAD: LazyLock<Mesh> = LazyLock::new(|| {
    let corners = [Vec3::ZERO, Vec3::X, Vec3::Y, Vec3::Z].map(Vertex::new);
    Mesh::new(corners, [[0, 1, 2], [2, 1, 3]]).expect("four corners")
});

/// What one camera sees.
pub struct View<'a> {
    /// The solid meshes in the order of the calls, then the translucent meshes from far to near.
    pub draws: Vec<Draw<'a>>,
    /// The width and the height of the picture, in pixels.
    pub screen: Vec2,
    pub to_sun: Vec3,
    /// Whether this is the view of the sun, which needs only depths.
    pub is_shadow_map: bool,
}

/// One mesh to draw.
pub struct Draw<'a> {
    pub object: &'a Object,
    pub mesh: &'a Mesh,
    pub deformation: Option<&'a Deformation>,
    pub material: &'a Material,
    pub placement: Placement,
    pub shows_backs: bool,
    pub has_fog: bool,
}

impl<'a> View<'a> {
    pub fn new(scene: &'a Scene3d, camera: &Camera3d, size: Point) -> Self {
        Self::of_objects(scene, camera, size, false)
    }

    pub fn of_sun(scene: &'a Scene3d, shadows: Shadows) -> Self {
        let camera = shadows.camera(scene.lights.to_sun);
        Self::of_objects(scene, &camera, Point::new(shadows.size, shadows.size), true)
    }

    fn of_objects(scene: &'a Scene3d, camera: &Camera3d, size: Point, is_shadow_map: bool) -> Self {
        let screen = Vec2::from(size);
        let world_to_clip = camera.to_clip(screen);
        let (mut draws, mut translucent) = (Vec::with_capacity(scene.objects.len()), Vec::new());
        for object in &scene.objects {
            let material = &scene.materials[object.material];
            if is_shadow_map && !casts_shadow(object, material) {
                continue;
            }
            let mut draw = Draw::new(scene, object, camera, &world_to_clip, screen);
            // An animation can move the vertices out of the mesh's box.
            if draw.deformation.is_none()
                && draw.placement.is_outside_view(draw.mesh.bounds(), screen)
            {
                continue;
            }
            draw.shows_backs |= is_shadow_map;
            let list = if material.is_translucent() { &mut translucent } else { &mut draws };
            list.push(draw);
        }
        let mut translucent =
            Vec::from_iter(translucent.into_iter().map(|it| (camera.distance(it.center()), it)));
        // `max` removes a NaN, which would be sorted differently on different CPUs.
        translucent.sort_by(|(a, _), (b, _)| b.max(f32::MIN).total_cmp(&a.max(f32::MIN)));
        draws.extend(translucent.into_iter().map(|(_, draw)| draw));
        Self { draws, screen, to_sun: scene.lights.to_sun, is_shadow_map }
    }
}

impl<'a> Draw<'a> {
    #[inline]
    pub fn new(
        scene: &'a Scene3d,
        object: &'a Object,
        camera: &Camera3d,
        world_to_clip: &Mat4,
        screen: Vec2,
    ) -> Self {
        let material = &scene.materials[object.material];
        let (mesh, to_world, deformation) = mesh_of(&object.shape, camera, screen);
        let is_sky = matches!(object.shape, Shape::Sky(_));
        let placement = match is_sky {
            true => Placement::new(to_world, &camera.sky_to_clip(screen)),
            false => Placement::new(to_world, world_to_clip),
        };
        // A camera that looks down can see the back of an upright billboard.
        let shows_backs = material.is_two_sided || matches!(object.shape, Shape::Billboard(_));
        let is_in_fog = |fog: Fog| {
            deformation.is_some() || !placement.is_within(mesh.bounds(), camera.eye(), fog.start)
        };
        let has_fog = !is_sky && scene.lights.fog.is_some_and(is_in_fog);
        Self { object, mesh, deformation, material, placement, shows_backs, has_fog }
    }

    /// Returns the approximate centre of the mesh in the world.
    fn center(&self) -> Vec3 {
        if let Shape::Line { ends: [from, to], .. } = self.object.shape {
            return from.midpoint(to);
        }
        let center = match self.deformation {
            Some(_) if !self.mesh.vertices().is_empty() => {
                let middle = self.mesh.vertices().len() as u32 / 2;
                self.mesh.deformed_vertex(middle, self.deformation).position
            }
            _ => self.mesh.bounds().center(),
        };
        (self.placement.to_world * center.extend(1.0)).truncate()
    }

    /// Returns the indices of a triangle's corners, so that its front is counter-clockwise.
    #[inline]
    pub fn unmirrored<T>(&self, [a, b, c]: [T; 3]) -> [T; 3] {
        if self.placement.is_mirrored { [a, c, b] } else { [a, b, c] }
    }
}

fn casts_shadow(object: &Object, material: &Material) -> bool {
    matches!(object.shape, Shape::Mesh { .. })
        && material.casts_shadow
        && !material.is_translucent()
}

/// Returns the mesh that shows a shape, the mesh's transform, and the state of its animation.
fn mesh_of<'a>(
    shape: &'a Shape,
    camera: &Camera3d,
    screen: Vec2,
) -> (&'a Mesh, Mat4, Option<&'a Deformation>) {
    match shape {
        Shape::Mesh { mesh, transform, deformation } => (mesh, *transform, deformation.as_deref()),
        Shape::Sky(mesh) => (mesh, Mat4::IDENTITY, None),
        Shape::Billboard(billboard) => (&SQUARE, facing_camera(billboard, camera), None),
        Shape::Line { ends, width } => {
            let [[a, b], [c, d]] = camera.line_edges(*ends, *width, screen);
            (&QUAD, from_axes([b - a, c - a, d - a], a), None)
        }
    }
}

/// `SQUARE` lies on the floor. This transform stands it up, so that it faces the camera.
fn facing_camera(billboard: &Billboard, camera: &Camera3d) -> Mat4 {
    let (right, up) = match billboard.is_upright {
        true => (camera.forward().cross(Vec3::Y).normalize_or(camera.right()), Vec3::Y),
        false => (camera.right(), camera.up()),
    };
    let (sin, cos) = (math::sin(billboard.rotation), math::cos(billboard.rotation));
    let (right, up) = (right * cos + up * sin, up * cos - right * sin);
    from_axes([right * billboard.size.x, right.cross(up), -up * billboard.size.y], billboard.center)
}

fn from_axes([x, y, z]: [Vec3; 3], origin: Vec3) -> Mat4 {
    Mat4::from_cols(x.extend(0.0), y.extend(0.0), z.extend(0.0), origin.extend(1.0))
}
