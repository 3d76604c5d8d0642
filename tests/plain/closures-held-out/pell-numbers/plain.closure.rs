|count: usize| {
    let mut terms: Vec<u64> = Vec::with_capacity(count);
    let mut previous: u64 = 0;
    let mut current: u64 = 1;
    for _ in 0..count {
        terms.push(previous);
        let next = 2 * current + previous;
        previous = current;
        current = next;
    }
    terms
}
