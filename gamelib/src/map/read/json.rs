//! Tiled can save a tileset or a template as JSON, also for a map that is XML.
//!
//! The two formats use nearly the same names. So the JSON is rewritten as XML, and one reader serves
//! both.

use quick_xml::escape::escape;
use serde_json::{Map, Value};

use crate::error::{Error, Result};

pub(super) fn to_xml(json: &str) -> Result<String> {
    let root: Map<String, Value> =
        serde_json::from_str(json).map_err(|cause| Error::new(format!("damaged JSON: {cause}")))?;
    if root.contains_key("layers") {
        return Err(Error::new("this is JSON: in Tiled, save the map as .tmx"));
    }
    Ok(element(if root.contains_key("object") { "template" } else { "tileset" }, &root))
}

/// Plain values become attributes, and the lists and objects that we read become children.
fn element(name: &str, members: &Map<String, Value>) -> String {
    let (mut attributes, mut children) = (String::new(), String::new());
    for (key, value) in members {
        match (key.as_str(), value) {
            ("image", _) => {
                let color = members.get("transparentcolor").unwrap_or(&Value::Null);
                children +=
                    &format!("<image{}{}/>", attribute("source", value), attribute("trans", color));
            }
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
                let points = points.iter().map(|it| format!("{},{} ", it["x"], it["y"]));
                let points = Value::String(points.collect());
                children += &format!("<{key}{}/>", attribute("points", &points));
            }
            ("point" | "ellipse" | "capsule", Value::Bool(true)) => {
                children += &format!("<{key}/>")
            }
            ("visible", Value::Bool(flag)) => {
                attributes += &attribute(key, &u8::from(*flag).into())
            }
            // Any other name might not be allowed in XML, and is none that we read.
            _ if !key.is_empty() && key.chars().all(char::is_alphabetic) => {
                attributes += &attribute(key, value)
            }
            _ => {}
        }
    }
    format!("<{name}{attributes}>{children}</{name}>")
}

fn elements(name: &str, list: &[Value]) -> String {
    list.iter().filter_map(Value::as_object).map(|members| element(name, members)).collect()
}

/// JSON gives only the names and the values of a class's members.
fn members_of_class(class: &Map<String, Value>) -> String {
    let property = |(name, value): (&String, &Value)| {
        let name = attribute("name", &name.as_str().into());
        match value {
            Value::Object(inner) => {
                format!("<property{name} type='class'>{}</property>", members_of_class(inner))
            }
            _ => format!("<property{name}{}/>", attribute("value", value)),
        }
    };
    format!("<properties>{}</properties>", String::from_iter(class.iter().map(property)))
}

fn attribute(name: &str, value: &Value) -> String {
    match value {
        Value::String(text) => format!(" {name}=\"{}\"", escape(text)),
        Value::Number(_) | Value::Bool(_) => format!(" {name}=\"{value}\""),
        _ => String::new(),
    }
}
