//! Stores the arguments of `draw_scene`, and counts the memory that they keep in use.

use crate::image::Image;
use crate::raster::{Argument, ArgumentInfo, Storage, StoredArgument};
use crate::three_d::camera::Camera3d;
use crate::three_d::scene::{Scene3d, Shape};

impl Argument for &Scene3d {
    type Stored = Scene3d;
    fn store(self, storage: &mut Storage) -> Scene3d {
        storage.bytes += size_of_val(&*self.objects)
            + size_of_val(&*self.materials)
            + size_of_val(&*self.lights.points);
        let mut last_joints = std::ptr::null();
        for object in &self.objects {
            if let Shape::Mesh { mesh, .. } | Shape::Sky(mesh) = &object.shape {
                storage.share(mesh.shared_data());
                storage.triangles += mesh.triangles().len();
            }
            if let Shape::Mesh { deformation: Some(pose), .. } = &object.shape {
                storage.bytes += size_of_val(&**pose) + size_of_val(&*pose.morph_weights);
                // The meshes of one model follow each other, and share their joints.
                if std::mem::replace(&mut last_joints, pose.joints.as_ptr()) != pose.joints.as_ptr()
                {
                    storage.bytes += size_of_val(&*pose.joints);
                }
            }
        }
        for material in &self.materials {
            if let Some(texture) = &material.texture {
                storage.share(texture.shared_data());
            }
            storage.bytes += material.shader.as_ref().map_or(0, |it| size_of_val(&*it.0));
        }
        self.clone()
    }
}

impl StoredArgument for Scene3d {
    type Restored<'a> = &'a Self;
    fn restore(&self, _: &[Image]) -> &Self {
        self
    }
    fn info(&self, _: &[Image]) -> ArgumentInfo {
        ArgumentInfo::of(&format_args!("{} objects", self.objects.len()))
            .problem_if(self.objects.is_empty(), "has no mesh, billboard, line or sky")
    }
}

impl Argument for &Camera3d {
    type Stored = Camera3d;
    fn store(self, _: &mut Storage) -> Camera3d {
        *self
    }
}

impl StoredArgument for Camera3d {
    type Restored<'a> = &'a Self;
    fn restore(&self, _: &[Image]) -> &Self {
        self
    }
    fn info(&self, _: &[Image]) -> ArgumentInfo {
        ArgumentInfo::of(&format_args!("at {}", self.eye()))
    }
}
