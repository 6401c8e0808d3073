pub fn run_scenes(changes: &[[i32; 2]]) -> Vec<i32> {
    let (mut stack, mut tops) = (vec![1], Vec::new());
    for &[pops, push] in changes {
        stack.truncate(stack.len().saturating_sub(pops as usize));
        if push != 0 {
            stack.push(push);
        }
        let Some(&top) = stack.last() else { break };
        tops.push(top);
    }
    tops
}
