use crate::lambert::lambert;
use crate::types_3d::*;

pub fn blinn_phong(surface: Surface, gloss: Gloss, lights: Lights) -> Vec3 {
    let facing = surface.normal.dot(lights.to_sun);
    let between = lights.to_sun - (surface.position - lights.eye).normalized();
    let cosine = between.dot(surface.normal) / between.length();
    let mut light = lambert(surface.normal, lights) * surface.color;
    if facing > 0.0 && cosine > 0.0 {
        light += (cosine.ln() * gloss.shininess).exp() * gloss.brightness * lights.sun;
    }
    light
}
