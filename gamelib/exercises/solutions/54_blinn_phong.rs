use crate::lambert::lambert;
use crate::types_3d::*;

pub fn blinn_phong(surface: Surface, gloss: Gloss, lights: Lights) -> Vec3 {
    let diffuse = surface.color * lambert(surface.normal, lights);
    if gloss.brightness == 0.0 || surface.normal.dot(lights.to_sun) <= 0.0 {
        return diffuse;
    }
    let to_eye = (lights.eye - surface.position).normalized();
    let halfway = (to_eye + lights.to_sun).normalized();
    let strength = surface.normal.dot(halfway).max(0.0).powf(gloss.shininess);
    diffuse + lights.sun * (gloss.brightness * strength)
}
