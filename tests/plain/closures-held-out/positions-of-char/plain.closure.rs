|haystack: &str, needle: char| -> Vec<usize> {
    let positions = haystack
        .chars()
        .enumerate()
        .filter(|&(_, c)| c == needle)
        .map(|(index, _)| index)
        .collect::<Vec<usize>>();
    return positions;
}
