//! Arranges the steps of a frame as a tree, so that the user can skip a thousand tiles with one key
//! press.

use std::ops::Range;

use crate::raster::{Capture, GroupId, SourceLine};

/// If a line of code draws again within this many steps, we assume that it is in a loop.
const LONGEST_LOOP_BODY: usize = 6;
/// A loop with fewer steps than this does not become a group.
const SHORTEST_LOOP: usize = 3;

/// One step, a group that the game has named, or a loop.
pub struct Node {
    pub name: &'static str,
    pub caller: SourceLine,
    pub steps: Range<usize>,
    /// This is empty if the node is a single step.
    pub children: Vec<Node>,
}

/// Builds the tree, and returns its top level.
pub fn call_tree(capture: &Capture) -> Vec<Node> {
    level(capture, 0..capture.steps.len(), None)
}

/// Returns the nodes for `steps`. All of these steps are inside the group `parent`.
fn level(capture: &Capture, steps: Range<usize>, parent: Option<GroupId>) -> Vec<Node> {
    let group = |id: GroupId| &capture.groups[id as usize];
    let group_on_this_level = |step: usize| {
        let outwards = std::iter::successors(capture.steps[step].group, |&id| group(id).parent);
        outwards.take_while(|&id| Some(id) != parent).last()
    };
    let (mut nodes, mut first) = (Vec::new(), steps.start);
    while first < steps.end {
        let node = match group_on_this_level(first) {
            Some(id) => {
                let end = (first..steps.end).find(|&step| group_on_this_level(step) != Some(id));
                let steps = first..end.unwrap_or(steps.end);
                let children = level(capture, steps.clone(), Some(id));
                let caller = group(id).author.unwrap_or(group(id).caller.into());
                Node { name: group(id).name, caller, steps, children }
            }
            None => {
                let (name, caller) = (capture.steps[first].name, capture.steps[first].caller);
                Node { name, caller, steps: first..first + 1, children: Vec::new() }
            }
        };
        first = node.steps.end;
        nodes.push(node);
    }
    fold_loops(nodes)
}

fn fold_loops(nodes: Vec<Node>) -> Vec<Node> {
    let (mut rest, mut folded) = (nodes.into_iter(), Vec::new());
    while !rest.as_slice().is_empty() {
        let length = loop_length(rest.as_slice());
        // If a loop fills its whole level, a group would only add a useless level.
        let is_all = folded.is_empty() && length == rest.len();
        if length < SHORTEST_LOOP || is_all {
            folded.extend(rest.by_ref().take(length));
        } else {
            let children = Vec::from_iter(rest.by_ref().take(length));
            let Node { name, caller, .. } = children[0];
            let name = if children.iter().all(|node| node.name == name) { name } else { "loop" };
            let steps = children[0].steps.start..children[length - 1].steps.end;
            folded.push(Node { name, caller, steps, children });
        }
    }
    folded
}

/// Returns how many of the first nodes belong to one loop. A loop continues while its lines of code
/// repeat.
fn loop_length(nodes: &[Node]) -> usize {
    let (mut index, mut length) = (0, 1);
    while index < length {
        let next = nodes[index + 1..].iter().take(LONGEST_LOOP_BODY);
        let mut steps = next.take_while(|node| node.children.is_empty());
        if let Some(gap) = steps.position(|node| node.caller == nodes[index].caller) {
            length = length.max(index + gap + 2);
        }
        index += 1;
    }
    length
}
