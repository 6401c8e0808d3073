pub fn run_scenes(changes: &[[i32; 2]]) -> Vec<i32> {
    let (mut current, mut previous, mut tops) = (1, 1, Vec::new());
    for &[pops, push] in changes {
        if push != 0 {
            (previous, current) = (current, push);
        } else if pops > 0 {
            current = previous;
        }
        tops.push(current);
    }
    tops
}
