|value: u64, base: u64| {
    let mut digits = Vec::new();
    let mut remaining = value;
    while remaining != 0 {
        let digit = remaining % base;
        digits.push(digit);
        remaining = remaining / base;
    }
    let reversed: Vec<u64> = digits.iter().rev().cloned().collect();
    digits == reversed
}
