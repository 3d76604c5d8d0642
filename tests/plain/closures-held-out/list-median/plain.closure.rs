|numbers: Vec<i32>| -> f64 {
    let mut sorted = numbers.clone();
    sorted.sort_unstable();
    let middle = sorted.len() / 2;
    if sorted.len() % 2 == 1 {
        sorted[middle] as f64
    } else {
        let pair_sum = sorted[middle - 1] + sorted[middle];
        pair_sum as f64 / 2.0
    }
}
