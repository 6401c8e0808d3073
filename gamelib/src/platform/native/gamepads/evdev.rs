//! Reads gamepads on Linux. One thread searches for new devices, and each gamepad has its own
//! thread that reads it.

use std::collections::BTreeSet;
use std::os::unix::fs::MetadataExt;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Weak};
use std::time::Duration;

use ::evdev::{Device, EventSummary};

use super::mapping::{Description, JOYSTICK_BUTTONS, Mapping};
use super::slots::Change;

const SCAN_INTERVAL: Duration = Duration::from_secs(1);

pub(super) struct Devices {
    changes: Receiver<(usize, Change)>,
    /// The search ends when this is dropped.
    _alive: Arc<()>,
}

impl Devices {
    pub fn new() -> Self {
        let ((sender, changes), alive) = (channel(), Arc::new(()));
        let owner = Arc::downgrade(&alive);
        std::thread::Builder::new().spawn(move || search(&sender, &owner)).ok();
        Self { changes, _alive: alive }
    }

    pub fn changes(&mut self) -> Vec<(usize, Change)> {
        self.changes.try_iter().collect()
    }
}

fn search(sender: &Sender<(usize, Change)>, owner: &Weak<()>) {
    // Devices are identified by inode. A reconnected device can get its old name, but never its old
    // inode.
    let mut opened = BTreeSet::new();
    while owner.strong_count() > 0 {
        for entry in std::fs::read_dir("/dev/input").into_iter().flatten().flatten() {
            let is_device = entry.file_name().as_encoded_bytes().starts_with(b"event");
            let inode = entry.metadata().map(|metadata| metadata.ino()).ok();
            // A new device gets its permissions a moment later, so a failed open is tried again.
            if let Some(inode) = inode.filter(|inode| is_device && !opened.contains(inode))
                && let Ok(device) = Device::open(entry.path())
            {
                opened.insert(inode);
                let (number, sender) = (opened.len(), sender.clone());
                let send = move |change| sender.send((number, change)).ok();
                if is_gamepad(&device) {
                    std::thread::Builder::new().spawn(move || read(device, send)).ok();
                }
            }
        }
        std::thread::sleep(SCAN_INTERVAL);
    }
}

fn is_gamepad(device: &Device) -> bool {
    let keys = device.supported_keys();
    keys.is_some_and(|keys| keys.iter().any(|key| JOYSTICK_BUTTONS.contains(&key.code())))
}

fn describe(device: &Device) -> Description {
    let (id, axes) = (device.input_id(), device.get_absinfo().into_iter().flatten());
    let keys = device.supported_keys().into_iter().flat_map(|keys| keys.iter());
    Description {
        bus: id.bus_type().0,
        vendor: id.vendor(),
        product: id.product(),
        version: id.version(),
        name: device.name().unwrap_or_default().into(),
        keys: keys.map(|key| key.code()).collect(),
        axes: axes.map(|(axis, it)| (axis.0, [it.minimum(), it.maximum()])).collect(),
    }
}

fn read(mut device: Device, send: impl Fn(Change) -> Option<()>) -> Option<()> {
    let players_rows = std::env::var("SDL_GAMECONTROLLERCONFIG").unwrap_or_default();
    let mapping = Mapping::new(&describe(&device), &players_rows);
    let changes_of = |event: ::evdev::InputEvent| match event.destructure() {
        EventSummary::Key(_, key, value) => mapping.key_changed(key.code(), value != 0),
        EventSummary::AbsoluteAxis(_, axis, value) => mapping.axis_moved(axis.0, value),
        _ => Vec::new(),
    };
    send(Change::Plugged)?;
    loop {
        match device.fetch_events() {
            Ok(events) => events.flat_map(changes_of).try_for_each(&send)?,
            Err(cause) if cause.kind() == std::io::ErrorKind::Interrupted => {}
            Err(_) => return send(Change::Unplugged),
        }
    }
}
