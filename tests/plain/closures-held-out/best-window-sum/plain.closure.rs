|values: &[i32], width: usize| {
    let sums: Vec<i32> = values
        .windows(width)
        .map(|window| window.iter().sum::<i32>())
        .collect();
    let best = sums.into_iter().max().expect("the list is shorter than the window");
    best
}
