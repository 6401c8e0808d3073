//! Reads the keys of animations.

use std::sync::Arc;

use gltf::json;
use gltf::json::animation::{Interpolation, Property};
use gltf::json::validation::Checked;

use super::accessor::Accessor;
use super::document::{Document, at, damaged, item, valid};
use crate::error::Result;
use crate::three_d::model::animation::{Animation, Channel};
use crate::three_d::model::limits::{Limit, Totals};
use crate::three_d::model::pose::{NodeTree, distinct_names};

/// A channel whose size is known, but whose keys have not been read yet.
struct ChannelReader<'a> {
    channel: Channel,
    times: Accessor<'a>,
    values: Accessor<'a>,
    number_count: usize,
}

pub fn read(
    document: &Document,
    tree: &Arc<NodeTree>,
    totals: &mut Totals,
) -> Result<Vec<Animation>> {
    let sources = &document.root.animations;
    let at_channel = |animation, channel| {
        move |cause| at(format!("animation {animation}, channel"), channel)(cause)
    };
    // All channels are counted first, so that a file with too many keys is refused at once.
    let mut readers = Vec::new();
    for (index, animation) in sources.iter().enumerate() {
        for (number, channel) in animation.channels.iter().enumerate() {
            let reader = ChannelReader::new(document, animation, channel, totals);
            readers
                .extend(reader.map_err(at_channel(index, number))?.map(|it| (index, number, it)));
        }
    }
    let mut channels = Vec::from_iter(sources.iter().map(|_| Vec::new()));
    for (index, number, reader) in readers {
        channels[index].push(reader.read().map_err(at_channel(index, number))?);
    }
    let names = Vec::from_iter(sources.iter().map(|animation| animation.name.as_deref()));
    let named = distinct_names("animation", &names).into_iter().zip(channels);
    Ok(named.map(|(name, channels)| Animation::new(name, tree, channels)).collect())
}

impl<'a> ChannelReader<'a> {
    /// Returns `None` if the channel has no keys, or animates a property that we do not know.
    fn new(
        document: &'a Document,
        animation: &json::Animation,
        source: &json::animation::Channel,
        totals: &mut Totals,
    ) -> Result<Option<Self>> {
        item(&document.root.nodes, source.target.node, "node")?;
        let sampler = item(&animation.samplers, source.sampler, "sampler")?;
        let times = Accessor::open(document, sampler.input, 1..=1, 0)?;
        let (Checked::Valid(property), 1..) = (source.target.path, times.count) else {
            return Ok(None);
        };
        totals.add(Limit::KeyNumbers, times.count as u64)?;
        let interpolation = valid(sampler.interpolation, "interpolation")?;
        let value_count =
            times.count * if interpolation == Interpolation::CubicSpline { 3 } else { 1 };
        let element = match property {
            Property::Translation | Property::Scale => 3,
            Property::Rotation => 4,
            Property::MorphTargetWeights => 1,
        };
        let values = Accessor::open(document, sampler.output, element..=element, value_count)?;
        // A key has one weight for each morph target, and each weight is an element of its own.
        let width = if element == 1 { values.count / value_count } else { element };
        totals.add(Limit::KeyNumbers, value_count as u64 * width as u64)?;
        let node = source.target.node.value();
        let channel = Channel {
            node,
            property,
            interpolation,
            times: Vec::new(),
            numbers: Vec::new(),
            width,
        };
        Ok(Some(Self { channel, times, values, number_count: value_count * width }))
    }

    fn read(self) -> Result<Channel> {
        let times = Vec::from_iter((0..self.times.count).map(|key| self.times.get::<1>(key)[0]));
        if !times.is_sorted() || !times.iter().all(|time| time.is_finite()) {
            return Err(damaged("the times of its keys do not increase"));
        }
        let width = self.values.width;
        let elements = (0..self.number_count / width).map(|index| self.values.get::<4>(index));
        let numbers = elements.flat_map(|element| element.into_iter().take(width)).collect();
        Ok(Channel { times, numbers, ..self.channel })
    }
}
