//! Holds the window's pixels, and sends them to the X server.
//!
//! minifb would copy every pixel twice, and then write all of them to a socket. With the MIT-SHM
//! extension, the server instead reads only the changed area, directly from our memory.

use std::ptr::{null, null_mut};

use x11_dl::xlib::{self, XImage};
use x11_dl::xshm::{XShmSegmentInfo, Xext};

use super::colors::ColorTable;
use super::connection::Connection;
use crate::math::Rect;

const BYTE_ORDER: i32 = if cfg!(target_endian = "big") { xlib::MSBFirst } else { xlib::LSBFirst };

pub(super) struct BackBuffer {
    /// This is `None` if the server cannot share memory, for example on another machine.
    extension: Option<Xext>,
    /// The shared memory segment, and the number of pixels that it holds.
    shared: Option<(XShmSegmentInfo, usize)>,
    private: Vec<u32>,
    colors: Option<ColorTable>,
}

impl BackBuffer {
    pub fn new(x: &Connection) -> Self {
        // SAFETY: the display is open.
        let is_supported = |xext: &Xext| unsafe { (xext.XShmQueryExtension)(x.display) != 0 };
        // SAFETY: the display is open, and owns the visual.
        let visual =
            unsafe { *(x.xlib.XDefaultVisual)(x.display, (x.xlib.XDefaultScreen)(x.display)) };
        let masks = [visual.red_mask, visual.green_mask, visual.blue_mask].map(|mask| mask as u32);
        Self {
            extension: Xext::open().ok().filter(is_supported),
            shared: None,
            private: Vec::new(),
            colors: ColorTable::new(masks),
        }
    }

    pub fn present(
        &mut self,
        x: &Connection,
        bounds: Rect,
        area: Rect,
        draw: impl FnOnce(&mut [u32]),
    ) {
        // The server may still be reading the last picture.
        x.sync();
        let colors = self.colors.take();
        let pixels = self.pixels(x, bounds.width as usize * bounds.height as usize);
        draw(pixels);
        let Rect { x: left, y: top, width, height } = area;
        if let Some(colors) = &colors {
            let rows = pixels.chunks_exact_mut(bounds.width as usize);
            for row in rows.skip(top as usize).take(height as usize) {
                colors.convert(&mut row[left as usize..area.right() as usize]);
            }
        }
        // SAFETY: `image` describes `pixels` correctly, and `area` is inside the image.
        unsafe {
            let screen = (x.xlib.XDefaultScreen)(x.display);
            let mut image = XImage {
                width: bounds.width,
                height: bounds.height,
                format: xlib::ZPixmap,
                data: pixels.as_mut_ptr().cast(),
                byte_order: BYTE_ORDER,
                bitmap_unit: 32,
                bitmap_pad: 32,
                depth: (x.xlib.XDefaultDepth)(x.display, screen),
                bits_per_pixel: 32,
                ..std::mem::zeroed()
            };
            (x.xlib.XInitImage)(&mut image);
            let (gc, width, height) =
                ((x.xlib.XDefaultGC)(x.display, screen), width as u32, height as u32);
            match (&self.extension, &mut self.shared) {
                (Some(xext), Some((segment, _))) => {
                    image.obdata = std::ptr::from_mut(segment).cast();
                    (xext.XShmPutImage)(
                        x.display, x.window, gc, &mut image, left, top, left, top, width, height, 0,
                    )
                }
                _ => (x.xlib.XPutImage)(
                    x.display, x.window, gc, &mut image, left, top, left, top, width, height,
                ),
            };
            (x.xlib.XFlush)(x.display);
        }
        self.colors = colors;
    }

    fn pixels(&mut self, x: &Connection, count: usize) -> &mut [u32] {
        if self.shared.is_none_or(|(_, room)| room < count) {
            self.release(x);
            self.shared = self.extension.as_ref().and_then(|xext| share(x, xext, count));
            self.extension.take_if(|_| self.shared.is_none());
        }
        let Some((segment, _)) = self.shared else {
            self.private.resize(count, 0);
            return &mut self.private;
        };
        // SAFETY: the segment holds at least `count` pixels, and the server only reads them.
        unsafe { std::slice::from_raw_parts_mut(segment.shmaddr.cast(), count) }
    }

    pub fn release(&mut self, x: &Connection) {
        if let (Some(xext), Some((mut segment, _))) = (&self.extension, self.shared.take()) {
            // SAFETY: this program and the server have attached the segment. Neither uses it again.
            unsafe {
                (xext.XShmDetach)(x.display, &mut segment);
                libc::shmdt(segment.shmaddr.cast());
            }
        }
    }
}

fn share(x: &Connection, xext: &Xext, count: usize) -> Option<(XShmSegmentInfo, usize)> {
    // SAFETY: each result is checked before it is used. The segment is marked for removal
    // immediately, so the system frees it when both sides have detached it, even after a crash.
    unsafe {
        let shmid = libc::shmget(libc::IPC_PRIVATE, 4 * count, libc::IPC_CREAT | 0o600);
        let address = if shmid < 0 { null_mut() } else { libc::shmat(shmid, null(), 0) };
        let mut segment =
            XShmSegmentInfo { shmseg: 0, shmid, shmaddr: address.cast(), readOnly: 1 };
        let is_mapped = !matches!(address as isize, 0 | -1);
        let is_shared = is_mapped && (xext.XShmAttach)(x.display, &mut segment) != 0 && x.sync();
        libc::shmctl(shmid, libc::IPC_RMID, null_mut());
        if is_mapped && !is_shared {
            libc::shmdt(address);
        }
        is_shared.then_some((segment, count))
    }
}
