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
        let Some(call) = step.call else {
            return Some("unchanged: it wrote nothing, or the values that were there".into());
        };
        let info = self.log.info(call.action, &self.pictures);
        if let Some((name, problem)) = info.iter().find_map(|(name, it)| Some((name, it.problem?)))
        {
            return Some(format!("{problem} (see `{name}`)"));
        }
        if !step.paint_ops.is_empty() {
            return Some("transparent: every pixel of it is, or fails the alpha test".into());
        }

        let (state, screen) = (self.log.state(call), self.before.bounds());
        let area_with = |origin| {
            let unclipped = CanvasState { clip: screen, origin, ..state };
            let paint_ops = self.paint_ops(call, unclipped, &mut self.before.clone());
            paint_ops.iter().flat_map(PaintOp::areas).reduce(Rect::union)
        };
        if let Some(area) = area_with(state.origin) {
            let clip = state.clip;
            return Some(format!("clipped: it covers {area:?}, and the clip is {clip:?}"));
        }
        let position = info.iter().find_map(|(_, it)| it.position).unwrap_or(Point::ZERO);
        Some(match area_with(screen.center() - position) {
            Some(_) => format!(
                "off screen: it lies at {:?}, and the screen is {}×{}",
                position + state.origin,
                screen.width,
                screen.height
            ),
            None => "no size: its shape covers no pixel".into(),
        })
    }
}
