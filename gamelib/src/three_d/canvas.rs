//! The drawing call for 3D.

use super::camera::Camera3d;
use super::scene::Scene3d;
use super::trace::{RecordedScene, trace_scene};
use super::{fast, plain};
use crate::image::Image;
use crate::math::Point;
use crate::raster::{Canvas, record};

impl Canvas<'_> {
    /// Draws a 3D scene as the camera sees it. The picture fills this canvas. To draw into a part
    /// of the screen, use [`Canvas::sub_canvas`].
    ///
    /// Pixels that show nothing keep their old colour. A canvas that is wider or higher than
    /// [`Image::MAX_SIDE`] draws nothing.
    #[track_caller]
    pub fn draw_scene(&mut self, scene: &Scene3d, camera: &Camera3d) {
        record!(self, draw_scene(scene, camera));
        let size = Point::new(self.bounds().width, self.bounds().height);
        let area = self.visible().intersection(self.bounds());
        self.report_scene(|origin| {
            trace_scene(RecordedScene::new(scene, camera, size, area, origin))
        });
        if area.is_empty() || size.x.max(size.y) as usize > Image::MAX_SIDE {
            return;
        }
        match self.plain_surface() {
            Some(surface) => plain::draw_scene(surface, scene, camera, size, area),
            None => {
                let (surface, kernels) = self.surface_and_kernels();
                kernels.run(fast::Frame { surface, scene, camera, size, area });
            }
        }
    }
}
