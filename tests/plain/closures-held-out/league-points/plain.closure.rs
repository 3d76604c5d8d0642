|results: &[(u32, u32)]| {
    results.iter().fold(0u32, |points, &(scored, conceded)| {
        let earned = match scored.cmp(&conceded) {
            std::cmp::Ordering::Greater => 3,
            std::cmp::Ordering::Equal => 1,
            std::cmp::Ordering::Less => 0,
        };
        points + earned
    })
}
