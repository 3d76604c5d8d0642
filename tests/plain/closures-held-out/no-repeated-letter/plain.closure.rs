|word: &str| -> bool {
    let mut seen: Vec<char> = vec![];
    for letter in word.to_lowercase().chars() {
        if !letter.is_alphabetic() {
            continue;
        }
        if seen.contains(&letter) {
            return false;
        }
        seen.push(letter);
    }
    true
}
