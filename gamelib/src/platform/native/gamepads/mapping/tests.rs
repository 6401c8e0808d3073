//! The codes are those of the kernel's `input-event-codes.h`.

use super::*;

const HAT_Y: u16 = 0x11;

/// Logitech's Dual Action calls itself a joystick, with twelve buttons, four axes and a hat.
fn dual_action() -> Description {
    let sticks = [0, 1, 2, 5].map(|axis| (axis, [0, 255]));
    Description {
        bus: 3,
        vendor: 0x046D,
        product: 0xC216,
        version: 0x0110,
        name: "Logitech Dual Action".into(),
        keys: (0x120..0x12C).collect(),
        axes: sticks.into_iter().chain([(0x10, [-1, 1]), (HAT_Y, [-1, 1])]).collect(),
    }
}

fn buttons_down(changes: Vec<Change>) -> Vec<Button> {
    let down = |change| if let Change::Button(it, true) = change { Some(it) } else { None };
    changes.into_iter().filter_map(down).collect()
}

fn pressed(mapping: &mut Mapping, keys: &[u16]) -> Vec<Button> {
    keys.iter().flat_map(|&key| buttons_down(mapping.key_changed(key, true))).collect()
}

#[test]
fn a_dual_action_of_any_version_has_its_buttons_where_they_are_printed() {
    for version in [0x0110, 0x0999] {
        let mut mapping = Mapping::new(&Description { version, ..dual_action() }, "");
        let expected = [Button::X, Button::A, Button::B, Button::Y, Button::Start];
        assert_eq!(pressed(&mut mapping, &[0x120, 0x121, 0x122, 0x123, 0x129]), expected);
        let hat = [-1, 0, 1].map(|value| buttons_down(mapping.axis_moved(HAT_Y, value)));
        assert_eq!(hat, [vec![Button::Up], vec![], vec![Button::Down]]);
        assert_eq!(mapping.axis_moved(1, 0), [Change::Tilt(Axis::LeftY, -1.0)]);
    }
}

#[test]
fn the_players_row_wins_and_may_use_halves_of_axes_and_turn_them_round() {
    let rows = "nonsense\n\
        0300abcd6D04000016c2000010010000,Mine,start:b0,dpleft:-a3,leftx:a2~,a:b99,x:,y:h9.1\n\
        030000006d04000016c2000010010000,Elsewhere,a:b0,platform:Windows,";
    let mut mapping = Mapping::new(&dual_action(), rows);
    assert_eq!(pressed(&mut mapping, &[0x120, 0x121]), [Button::Start]);
    let half = [0, 128].map(|value| buttons_down(mapping.axis_moved(5, value)));
    assert_eq!(half, [vec![Button::Left], vec![]]);
    assert_eq!(mapping.axis_moved(2, 0), [Change::Tilt(Axis::LeftX, 1.0)]);
}

#[test]
fn keys_below_the_joysticks_are_counted_last_and_a_name_stands_in_for_a_vendor() {
    let keys = [0x9E, 0x130].into();
    let pad = Description { bus: 5, name: "My own gamepad".into(), keys, ..Default::default() };
    let mut mapping = Mapping::new(&pad, "050000004d79206f776e2067616d6500,Mine,a:b0,back:b1");
    assert_eq!(pressed(&mut mapping, &[0x130, 0x9E]), [Button::A, Button::Select]);
}

#[test]
fn an_unknown_pad_has_the_kernels_layout() {
    for (vendor, north) in [(0x045E, Button::X), (0x054C, Button::Y)] {
        let mut mapping =
            Mapping::new(&Description { vendor, product: 0xFFFF, ..dual_action() }, "");
        assert_eq!(
            pressed(&mut mapping, &[0x130, 0x133, 0x13B]),
            [Button::A, north, Button::Start]
        );
        assert_eq!(buttons_down(mapping.axis_moved(0x10, 1)), [Button::Right]);
    }
}

#[test]
fn every_entry_of_the_table_that_we_use_is_understood() {
    let axes = (0..0x40).map(|axis| (axis, [-1, 1])).collect();
    let device = Description { keys: (0..0x300).collect(), axes, ..Default::default() };
    let entries = TABLE.split(',').filter_map(|entry| entry.split_once(':'));
    let used = Vec::from_iter(entries.filter(|(target, _)| target_named(target).is_some()));
    assert!(used.len() > 9000);
    for (target, source) in used {
        assert!(device.source(source).is_some(), "{target}:{source}");
    }
}

#[test]
fn triggers_may_be_buttons_or_halves_of_one_axis() {
    let mut mapping = Mapping::new(&dual_action(), "");
    let pulls = [true, false].map(|is_down| mapping.key_changed(0x127, is_down));
    assert_eq!(pulls.concat(), [1.0, 0.0].map(|pull| Change::Tilt(Axis::RightTrigger, pull)));
    assert_eq!(mapping.axis_moved(5, 255), [Change::Tilt(Axis::RightY, 1.0)]);

    let row = "030000006d04000016c2000010010000,Mine,lefttrigger:+a2,righttrigger:-a2";
    let mut mapping = Mapping::new(&dual_action(), row);
    for (value, left, right) in [(255, 1.0, 0.0), (0, 0.0, 1.0)] {
        let pulls =
            [Change::Tilt(Axis::LeftTrigger, left), Change::Tilt(Axis::RightTrigger, right)];
        assert_eq!(mapping.axis_moved(2, value), pulls);
    }
}

#[test]
fn two_buttons_or_a_hat_may_be_the_halves_of_a_stick() {
    let row = "030000006d04000016c2000010010000,Mine,+rightx:b0,-rightx:b1,-lefty:h0.1,+lefty:h0.4";
    let mut mapping = Mapping::new(&dual_action(), row);
    let keys = [(0x120, true), (0x121, true), (0x120, false), (0x121, false)];
    let tilts = keys.map(|(key, is_down)| mapping.key_changed(key, is_down));
    assert_eq!(tilts.concat(), [1.0, 0.0, -1.0, 0.0].map(|x| Change::Tilt(Axis::RightX, x)));
    let tilts = [-1, 1, 0].map(|value| mapping.axis_moved(HAT_Y, value));
    assert_eq!(tilts.concat(), [-1.0, 1.0, 0.0].map(|y| Change::Tilt(Axis::LeftY, y)));
}

#[test]
fn on_an_unknown_pad_z_is_a_trigger_only_if_rx_is_the_right_stick() {
    let mut pad = Description { product: 0xFFFF, ..dual_action() };
    assert_eq!(Mapping::new(&pad, "").axis_moved(2, 0), [Change::Tilt(Axis::RightX, -1.0)]);
    pad.axes.insert(3, (RX_AXIS, [0, 255]));
    assert_eq!(Mapping::new(&pad, "").axis_moved(2, 0), [Change::Tilt(Axis::LeftTrigger, 0.0)]);
}
