//! Reads gamepads on Linux. One thread searches for new devices, and each gamepad has its own
//! thread that reads it.

use std::io;
use std::os::unix::fs::MetadataExt;
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use evdevil::Evdev;
use evdevil::event::EventType;

use super::mapping::{Description, JOYSTICK_BUTTONS, Mapping};
use super::slots::Change;

const SCAN_INTERVAL: Duration = Duration::from_secs(1);

/// The changes that the game has not seen yet, each with the number of its device.
type Queue = Mutex<Vec<(usize, Change)>>;

/// The threads end after this is dropped.
pub(super) struct Devices(Arc<Queue>);

impl Devices {
    pub fn new() -> Self {
        let queue = Arc::default();
        let for_threads = Arc::downgrade(&queue);
        spawn(Box::new(move || search(&for_threads)));
        Self(queue)
    }

    pub fn changes(&mut self) -> Vec<(usize, Change)> {
        self.0.lock().map(|mut changes| std::mem::take(&mut *changes)).unwrap_or_default()
    }
}

/// If the thread cannot start, the game runs without that gamepad.
fn spawn(work: Box<dyn FnOnce() + Send>) {
    std::thread::Builder::new().spawn(work).ok();
}

fn search(queue: &Weak<Queue>) {
    // Devices are identified by inode. A reconnected device can get its old name, but never its old
    // inode.
    let mut opened = Vec::new();
    while queue.strong_count() > 0 {
        for entry in std::fs::read_dir("/dev/input").into_iter().flatten().flatten() {
            let is_device = entry.file_name().as_encoded_bytes().starts_with(b"event");
            let inode = entry.metadata().map(|metadata| metadata.ino()).ok();
            // A new device gets its permissions a moment later, so a failed open is tried again.
            if let Some(inode) = inode.filter(|inode| is_device && !opened.contains(inode))
                && let Ok(device) = Evdev::open(entry.path())
            {
                opened.push(inode);
                let (number, queue) = (opened.len(), queue.clone());
                let send = move |change| {
                    queue.upgrade()?.lock().ok()?.push((number, change));
                    Some(())
                };
                if let Ok(description) = describe(&device)
                    && description.keys.iter().any(|key| JOYSTICK_BUTTONS.contains(key))
                {
                    spawn(Box::new(move || _ = read(device, &description, send)));
                }
            }
        }
        std::thread::sleep(SCAN_INTERVAL);
    }
}

fn describe(device: &Evdev) -> io::Result<Description> {
    let (id, mut axes) = (device.input_id()?, Vec::new());
    for axis in device.supported_abs_axes()?.iter() {
        let range = device.abs_info(axis)?;
        axes.push((axis.raw(), [range.minimum(), range.maximum()]));
    }
    Ok(Description {
        bus: id.bus().raw(),
        vendor: id.vendor(),
        product: id.product(),
        version: id.version(),
        name: device.name().unwrap_or_default(),
        keys: device.supported_keys()?.iter().map(|key| key.raw()).collect(),
        axes,
    })
}

fn read(
    device: Evdev,
    description: &Description,
    send: impl Fn(Change) -> Option<()>,
) -> Option<()> {
    let players_rows = std::env::var("SDL_GAMECONTROLLERCONFIG").unwrap_or_default();
    let mut mapping = Mapping::new(description, &players_rows);
    let mut reader = device.into_reader().ok()?;
    // Skip the first state. Some gamepads report a fully tilted stick until they are first used.
    reader.update().ok()?;
    send(Change::Plugged)?;
    for event in reader.events() {
        let changes = match event.map(|it| (it.event_type(), it.raw_code(), it.raw_value())) {
            Ok((EventType::KEY, key, value)) => mapping.key_changed(key, value != 0),
            Ok((EventType::ABS, axis, value)) => mapping.axis_moved(axis, value),
            Err(cause) if cause.kind() != io::ErrorKind::Interrupted => break,
            _ => continue,
        };
        changes.into_iter().try_for_each(&send)?;
    }
    send(Change::Unplugged)
}
