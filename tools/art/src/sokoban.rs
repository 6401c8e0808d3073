pub fn pictures() -> crate::Pictures {
    Vec::new()
}
