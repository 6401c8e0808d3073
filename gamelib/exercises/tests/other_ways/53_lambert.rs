use crate::types_3d::*;

pub fn lambert(normal: Vec3, lights: Lights) -> Vec3 {
    let facing = lights.to_sun.dot(normal.normalized());
    if facing <= 0.0 { lights.ambient } else { facing * lights.sun + lights.ambient }
}
