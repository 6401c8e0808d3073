//! Reads custom properties.
//!
//! Every value is stored as text until the game asks for it. So an invalid value cannot prevent a
//! map from opening.

use super::xml::{Element, parse_color};
use crate::error::Result;
use crate::map::properties::Properties;

/// Each member of a class or a list stores a copy of its parent's name, so a long name would use a
/// lot of memory.
const MAX_PARENT_NAME: usize = 1000;

impl Properties {
    pub(super) fn of(owner: &Element) -> Result<Self> {
        let mut properties = Self::default();
        properties.add_members("", owner)?;
        Ok(properties)
    }

    fn add_members(&mut self, prefix: &str, owner: &Element) -> Result<()> {
        for property in
            owner.children_named("properties").flat_map(|it| it.children_named("property"))
        {
            self.add(format!("{prefix}{}", property.get("name").unwrap_or_default()), property)?;
        }
        for (index, item) in owner.children_named("item").enumerate() {
            self.add(format!("{prefix}{index}"), item)?;
        }
        Ok(())
    }

    fn add(&mut self, name: String, property: &Element) -> Result<()> {
        // Text of several lines is stored inside the element.
        let text = property.get("value").unwrap_or_else(|| property.text.clone());
        let usual_form = match property.get("type").as_deref() {
            Some("class" | "list") if name.len() > MAX_PARENT_NAME => {
                return Err(property.wrong("name", "shorter"));
            }
            Some("class" | "list") => return self.add_members(&format!("{name}."), property),
            Some("bool") => {
                Some((!matches!(&*text.to_lowercase(), "" | "0" | "false")).to_string())
            }
            Some("int" | "float") => text.trim().parse::<f64>().ok().map(|it| it.to_string()),
            Some("color") => parse_color(&text).map(|color| format!("#{:08x}", color.0)),
            _ => None,
        };
        self.0.insert(name, usual_form.unwrap_or(text));
        Ok(())
    }
}
