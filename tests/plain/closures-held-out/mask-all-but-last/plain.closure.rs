|secret: String, keep: usize| -> String {
    let length = secret.len();
    let mut masked = String::new();
    for (index, character) in secret.chars().enumerate() {
        if index + keep >= length {
            masked.push(character);
        } else {
            masked.push('#');
        }
    }
    masked
}
