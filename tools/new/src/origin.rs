//! Decides where a new project gets GameLib from. The default is where this program came from.

use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

#[derive(Debug, PartialEq)]
pub enum Origin {
    /// The reference is `branch`, `tag` or `rev`, with its value.
    Git {
        url: String,
        reference: Option<(String, String)>,
    },
    Checkout(PathBuf),
    Registry,
}

impl Origin {
    pub fn of_this_program() -> Result<Self, String> {
        // `cargo install` notes each program's source in a file beside the `bin` folder.
        let record = std::env::current_exe().ok().and_then(|program| {
            std::fs::read_to_string(program.parent()?.with_file_name(".crates.toml")).ok()
        });
        match record.as_deref().and_then(Self::from_install_record) {
            Some(origin) => Ok(origin),
            None => Self::checkout(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."))
                .map_err(|_| "cannot tell where GameLib is: give --git URL or --path DIR".into()),
        }
    }

    pub fn checkout(folder: &Path) -> Result<Self, String> {
        match folder.canonicalize() {
            Ok(root) if root.join("gamelib/Cargo.toml").is_file() => {
                // Cargo does not take the prefix that Windows adds to a canonical path.
                let plain = root.to_str().and_then(|it| it.strip_prefix(r"\\?\"));
                Ok(Self::Checkout(plain.map_or(root.clone(), PathBuf::from)))
            }
            _ => {
                Err(format!("{} is not the top folder of a checkout of GameLib", folder.display()))
            }
        }
    }

    /// Parses a line like `"gamelib-new 0.1.0 (git+URL?branch=main#COMMIT)" = ["gamelib-new"]`.
    fn from_install_record(record: &str) -> Option<Self> {
        let line = record.lines().find(|line| line.starts_with("\"gamelib-new "))?;
        let source = line.split_once(" (")?.1.rsplit_once(")\"")?.0;
        match source.split_once('+')? {
            ("git", address) => {
                let address = address.split('#').next()?;
                let (url, query) = address.split_once('?').unwrap_or((address, ""));
                let decoded = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
                let reference = query.split_once('=').map(|(kind, it)| (kind.into(), decoded(it)));
                Some(Self::Git { url: url.into(), reference })
            }
            ("registry" | "sparse", _) => Some(Self::Registry),
            _ => None,
        }
    }

    /// The keys that name the library in a manifest.
    pub fn dependency(&self) -> String {
        match self {
            Self::Git { url, reference: None } => format!("git = {}", quoted(url)),
            Self::Git { url, reference: Some((kind, value)) } => {
                format!("git = {}, {kind} = {}", quoted(url), quoted(value))
            }
            Self::Checkout(root) => {
                format!("path = {}", quoted(&root.join("gamelib").to_string_lossy()))
            }
            Self::Registry => format!("version = {}", quoted(env!("CARGO_PKG_VERSION"))),
        }
    }

    /// What `cargo install` needs for the package in `tools/{tool}`.
    pub fn install_arguments(&self, tool: &str) -> String {
        match self {
            Self::Git { url, reference: None } => format!("--git {url} gamelib-{tool}"),
            Self::Git { url, reference: Some((kind, value)) } => {
                format!("--git {url} --{kind} {value} gamelib-{tool}")
            }
            Self::Checkout(root) => {
                format!("--path \"{}\"", root.join("tools").join(tool).display())
            }
            Self::Registry => format!("gamelib-{tool}"),
        }
    }
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', r"\\").replace('"', "\\\""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_library_comes_from_where_the_program_did() {
        let dependency = |source: &str| {
            let record = format!("[v1]\n\"gamelib-new 0.1.0 ({source})\" = [\"gamelib-new\"]\n");
            Origin::from_install_record(&record).map(|origin| origin.dependency())
        };
        assert_eq!(
            dependency("git+ssh://git@host/a.git#c0ffee").unwrap(),
            r#"git = "ssh://git@host/a.git""#
        );
        assert_eq!(
            dependency("git+file:///a?branch=b%2Fc#c0ffee").unwrap(),
            r#"git = "file:///a", branch = "b/c""#
        );
        assert_eq!(dependency("path+file:///a/tools/new"), None);
    }
}
