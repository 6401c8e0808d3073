use crate::types_3d::*;

pub fn lambert(normal: Vec3, lights: Lights) -> Vec3 {
    lights.ambient + lights.sun * normal.dot(lights.to_sun)
}
