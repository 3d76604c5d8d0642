|people: usize, step: usize| {
    // Everyone is numbered from one, and every step-th person leaves.
    let mut circle: Vec<usize> = (1..=people).collect();
    let mut position = 0;
    while circle.len() != 1 {
        position = (position + step - 1) % circle.len();
        circle.remove(position);
    }
    circle[0]
}
