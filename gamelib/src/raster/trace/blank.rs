//! Finds out why a call drew nothing.
//!
//! The drawing calls do not record the reason. So we draw the call again, first without its clip
//! rectangle, and then moved to the centre of the screen.

use super::capture::Capture;
use super::log::CanvasState;
use super::paint_op::PaintOp;
use super::step::Step;
use crate::math::{Point, Rect};

impl Capture {
    /// Explains why `step` changed no pixel. Returns `None` if the step is visible.
    pub fn why_blank(&self, step: &Step) -> Option<String> {
        if !step.is_blank() {
            return None;
        }
        if let Some(mesh) = step.mesh() {
            return Some(mesh.why_blank(mesh.triangles()));
        }
        let Some(call) = step.call else {
            return Some(
                "It wrote no pixel, or it wrote only the values that were already there.".into(),
            );
        };
        let info = self.log.info(call.action, &self.pictures);
        if let Some((name, problem)) = info.iter().find_map(|(name, it)| Some((name, it.problem?)))
        {
            return Some(format!("The argument `{name}` {problem}."));
        }
        if !step.paint_ops.is_empty() {
            return Some("Every pixel is transparent or fails the alpha test.".into());
        }
        if step.in_layer.as_ref().is_some_and(|step| !step.paint_ops.is_empty()) {
            return Some("Every pixel is transparent, or is not shown by the camera.".into());
        }

        let layer = step.in_layer.as_ref().map(|step| step.layer);
        let target = layer.map_or_else(|| self.before.clone(), |layer| layer.empty_picture());
        let (state, screen) = (self.log.state(call), target.bounds());
        let corner = layer.map_or(Point::ZERO, |layer| layer.area.top_left());
        let area_with = |origin| {
            let unclipped = CanvasState { clip: screen, origin, ..state };
            let (paint_ops, _) = self.paint_ops(call, unclipped, &mut target.clone());
            paint_ops.iter().flat_map(PaintOp::areas).reduce(Rect::union)
        };
        if let Some(area) = area_with(state.origin) {
            let (area, clip) = (area.moved(corner), state.clip.moved(corner));
            return Some(format!(
                "It covers {area:?}, which is outside the clip rectangle {clip:?}."
            ));
        }
        let position = info.iter().find_map(|(_, it)| it.position).unwrap_or(Point::ZERO);
        Some(match area_with(screen.center() - position) {
            Some(_) if layer.is_some() => format!(
                "It lies at {:?} in the world, which is outside the view of the camera.",
                position + state.origin + corner
            ),
            Some(_) => format!(
                "It lies at {:?}, which is outside the screen of {}×{} pixels.",
                position + state.origin,
                screen.width,
                screen.height
            ),
            None => "Its shape is too small or too thin to cover a pixel.".into(),
        })
    }
}
