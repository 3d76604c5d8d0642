|items: &[i64]| {
    let n = items.len();
    let mut inversions: usize = 0;
    for i in 0..n {
        for j in (i + 1)..n {
            if items[i] > items[j] {
                inversions += 1;
            }
        }
    }
    inversions
}
