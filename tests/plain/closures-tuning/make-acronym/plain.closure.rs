|phrase: &str| {
    phrase
        .split(' ')
        .filter(|word| !word.is_empty())
        .map(|word| word.chars().next().unwrap())
        .map(|initial| initial.to_ascii_uppercase())
        .collect::<String>()
}
