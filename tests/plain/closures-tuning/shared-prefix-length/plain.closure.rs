|first: &str, second: &str| -> usize {
    let pairs = first.chars().zip(second.chars());
    let matching = pairs.take_while(|(left, right)| left == right);
    matching.count()
}
