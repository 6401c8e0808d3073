//! Reads JSON tilesets and templates. Tiled can save them as JSON even if the map is XML.
//!
//! The two formats use nearly the same names. So this module converts the JSON to XML, and the XML
//! reader then reads both formats.

use std::borrow::Cow;

use hifijson::value::Value;
use quick_xml::escape::escape;

use crate::error::{Error, Result};
use crate::json::{Json, Members, member, members_of, parse};

pub(super) fn to_xml(text: &str) -> Result<String> {
    let root = parse(text)?;
    let root = members_of(&root);
    if member(root, "layers").is_some() {
        return Err(Error::new("this is JSON: in Tiled, save the map as .tmx"));
    }
    Ok(element(if member(root, "object").is_some() { "template" } else { "tileset" }, root))
}

/// Plain values become attributes, and the lists and objects that we read become children.
fn element(name: &str, members: &Members) -> String {
    let (mut attributes, mut children) = (String::new(), String::new());
    if let Some(source) = member(members, "image") {
        let color = member(members, "transparentcolor").map(|color| attribute("trans", color));
        children +=
            &format!("<image{}{}/>", attribute("source", source), color.unwrap_or_default());
    }
    for (key, value) in members {
        match (&**key, value) {
            ("tileoffset" | "tileset" | "object" | "text", Value::Object(child)) => {
                children += &element(key, child);
            }
            ("tiles", Value::Array(tiles)) => children += &elements("tile", tiles),
            ("animation", Value::Array(frames)) => {
                children += &format!("<animation>{}</animation>", elements("frame", frames));
            }
            ("properties", Value::Array(list)) => {
                children += &format!("<properties>{}</properties>", elements("property", list));
            }
            ("value", Value::Object(class)) => children += &members_of_class(class),
            ("value", Value::Array(items)) => children += &elements("item", items),
            ("polygon" | "polyline", Value::Array(points)) => {
                let points = String::from_iter(points.iter().map(point));
                children += &format!("<{key} points=\"{}\"/>", escape(&points));
            }
            ("point" | "ellipse" | "capsule", Value::Bool(true)) => children += &element(key, &[]),
            ("visible", Value::Bool(flag)) => attributes += &format!(" visible='{}'", *flag as u8),
            // We read no other names, and they might not be valid in XML.
            _ if !key.is_empty() && key.chars().all(char::is_alphabetic) => {
                attributes += &attribute(key, value);
            }
            _ => {}
        }
    }
    format!("<{name}{attributes}>{children}</{name}>")
}

fn elements(name: &str, list: &[Json]) -> String {
    list.iter().map(|item| element(name, members_of(item))).collect()
}

fn point(point: &Json) -> String {
    let [x, y] = ["x", "y"].map(|axis| member(members_of(point), axis).unwrap_or(&Value::Null));
    format!("{x},{y} ")
}

/// JSON gives only the names and the values of a class's members.
fn members_of_class(class: &Members) -> String {
    let property = |(name, value): &(Cow<str>, Json)| {
        let start = format!("<property name=\"{}\"", escape(&**name));
        match value {
            Value::Object(inner) => {
                format!("{start} type='class'>{}</property>", members_of_class(inner))
            }
            _ => format!("{start}{}/>", attribute("value", value)),
        }
    };
    format!("<properties>{}</properties>", String::from_iter(class.iter().map(property)))
}

fn attribute(name: &str, value: &Json) -> String {
    match value {
        Value::String(text) => format!(" {name}=\"{}\"", escape(&**text)),
        Value::Number(_) | Value::Bool(_) => format!(" {name}=\"{value}\""),
        _ => String::new(),
    }
}
