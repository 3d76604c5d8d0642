|text: &str| -> i32 {
    let mut depth: i32 = 0;
    let mut deepest: i32 = 0;
    for ch in text.chars() {
        match ch {
            '(' => depth += 1,
            ')' => depth -= 1,
            _ => {}
        }
        if depth > deepest {
            deepest = depth;
        }
    }
    deepest
}
